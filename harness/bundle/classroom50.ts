import { needsOf } from '../languages/needs.ts';
import type { Assignment } from '../model/assignment.ts';
import { studentEdition } from './editions.ts';
import { type PackedFiles, packed } from './packed-files.ts';
import { studentFiles } from './student-files.ts';

/** Classroom 50 publishes an autograder's files, so this holds no more than a student's bundle does. */
export async function classroom50Files(course: string, assignment: Assignment): Promise<PackedFiles> {
  const edition = { ...studentEdition(assignment), bundle: assignment.bundle };
  const { install } = await needsOf({ assignment: edition, course, isBundle: true });
  const files = Object.entries(await studentFiles(course, assignment));
  return {
    ...Object.fromEntries(files.filter(([path]) => !/^(work\/|\.github\/|README\.md$)/.test(path))),
    ...packed({ 'autograder.py': autograder(assignment.name, install) }),
  };
}

function autograder(name: string, install: string[]): string {
  return `"""Checks the checkout against the public cases, and writes Classroom 50's result.json."""
import datetime, json, math, os, subprocess, sys, tempfile
from pathlib import Path

NAME = ${JSON.stringify(name)}
INSTALL = ${JSON.stringify(install)}
here = Path(__file__).resolve().parent
env = os.environ


def save(name, text):
    Path(name).unlink(missing_ok=True)  # The checkout may have a link of this name.
    Path(name).write_text(text, encoding="utf-8")


Path("result.json").unlink(missing_ok=True)
for line in INSTALL:
    subprocess.run(line, shell=True, cwd=here, check=True)
is_bundle = Path(".gradecase/bundle.json").is_file() and not Path("work").is_symlink()
with tempfile.TemporaryDirectory() as folder:
    data, page = Path(folder, "result.json"), Path(folder, "report.md")
    ended = subprocess.run(
        ["sh", str(here / "gradecase"), "check", f"--output=json={data}", f"--output=markdown={page}"]
        + ["--", NAME, str(Path("work" if is_bundle else ".").resolve())],
        cwd=here,
    )
    if ended.returncode not in (0, 1) or not data.is_file():
        sys.exit("gradecase could not check this work. This is not a zero.")
    found = json.loads(data.read_text(encoding="utf-8"))
    save("release-body.md", page.read_text(encoding="utf-8"))

# Points must be whole. They are rounded so that only full marks look like full marks.
offered = sum(
    each["max"] - each["pending"] - each.get("withheld", 0)
    for each in found["criteria"]
    if not each["manual"] and not each["bonus"]
)
earned, offered = found["score"]["earned"], round(offered, 2)
most = math.ceil(offered)
score = most if earned >= offered else math.floor(earned)
tests = [
    {"test-name": each["id"], "passed": each["verdict"] == "passed", "score": 0, "max-score": 0}
    for each in found["cases"]
]
tests.append({"test-name": "Points", "passed": ended.returncode == 0, "score": score, "max-score": most})

# The runner puts the commit's date in place of "datetime".
result = {
    "schema": "classroom50/result/v1",
    "classroom": env["CLASSROOM"],
    "assignment": env["ASSIGNMENT"],
    "assignment_type": env.get("ASSIGNMENT_TYPE") or "individual",
    "owner": env.get("OWNER") or env["USERNAME"],
    "submission": env["SUBMISSION_TAG"],
    "commit": env["COMMIT_URL"],
    "release": env["RELEASE_URL"],
    "review": env.get("REVIEW_URL") or env["COMMIT_URL"],
    "datetime": datetime.datetime.now(datetime.timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
    "score": score,
    "max-score": most,
    "tests": tests,
}
save("result.json", json.dumps(result, indent=2))
`;
}
