import { type Needs, needsOf } from '../../languages/needs.ts';
import type { Assignment } from '../../model/assignment.ts';
import { courseFiles } from '../course-files.ts';
import { graderEdition } from '../editions.ts';
import { libraryFiles } from '../library-files.ts';
import { ownCopy, type PackedFiles, packed } from '../packed-files.ts';
import { notGraded } from './results.ts';

const node = {
  version: '22.14.0',
  x64: '9d942932535988091034dc94cc5f42b6dc8784d6366df3a36c4c9ccb3996f0c2',
  arm64: '8cf30ff7250f9463b53c18f89c6c606dfda70378215b2c905d0a9a8b08bd45e0',
};

/** All that is in an autograder zip. */
export async function gradescopeFiles(course: string, assignment: Assignment): Promise<PackedFiles> {
  const needs = await needsOf({ assignment, course, isBundle: true });
  return {
    ...packed({ 'setup.sh': setUpScript(assignment.name, needs), run_autograder: runScript(assignment) }, () => true),
    ...ownCopy(),
    ...(await libraryFiles(course, assignment, false)),
    ...packed(await courseFiles(course, assignment, graderEdition(assignment))),
  };
}

function setUpScript(name: string, { versions, gradescope, install }: Required<Needs>): string {
  const { before = [], packages = [], after = [] } = gradescope;
  const apt = (names: string[]) =>
    names.length > 0 ? [`apt-get install -qy --no-install-recommends ${names.join(' ')}`] : [];
  return `#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. Written by gradecase.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update -q
${[...apt(['build-essential', 'ca-certificates', 'curl']), ...before, ...apt(packages)].join('\n')}

# Ubuntu 22.04's own Node is too old.
case $(uname -m) in
  aarch64) machine=arm64 checksum=${node.arm64} ;;
  *) machine=x64 checksum=${node.x64} ;;
esac
${nodeVersion(versions.node)}
archive=$(mktemp)
curl -fsSL --retry 3 -o "$archive" "https://nodejs.org/dist/$version/node-$version-linux-$machine.tar.gz"
echo "$checksum  $archive" | sha256sum -c -
tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
rm "$archive"

${locations(name)}
cd "$root/source"
${[...after, ...install, ''].join('\n')}"\${autograde[@]}" --warm || echo 'The trial run failed. Use "Test Autograder" before students hand in.'
`;
}

/** Sets `version`, and for another than our own, its `checksum`. */
function nodeVersion(wanted: string | undefined): string {
  if (!wanted || `${node.version}.`.startsWith(`${wanted}.`)) return `version=v${node.version}`;
  return `version=$(curl -fsSL --retry 3 https://nodejs.org/dist/index.tab | awk 'index($1, "v${wanted}.") == 1 && !seen++ { print $1 }')
checksum=$(curl -fsSL --retry 3 "https://nodejs.org/dist/\${version:?There is no Node ${wanted}.}/SHASUMS256.txt" |
  awk -v file="node-$version-linux-$machine.tar.gz" '$2 == file { print $1 }')`;
}

function runScript({ name, bundle }: Assignment): string {
  // Gradescope's clock also covers fetching the submission, and sending the results.
  const limit = (bundle?.gradescopeTimeLimitMs ?? 600_000) / 1000;
  const seconds = Math.ceil(Math.max(limit - 45, limit / 2));
  return `#!/usr/bin/env bash
# Gradescope runs this, as root, for each submission. Written by gradecase.
set -u
${locations(name)}

# These results stand unless gradecase gets far enough to replace them.
mkdir -p "$root/results"
cat >"$root/results/results.json" <<'END'
${JSON.stringify(notGraded('The grader could not start.'))}
END

timeout --kill-after=10 ${seconds} "\${autograde[@]}"
status=$?
case $status in
  0) ;;
  124) echo 'gradecase was stopped after ${seconds} s. Raise the timeout on Gradescope, and bundle.gradescopeTimeLimit.' ;;
  127) echo 'Node was not found. Look at the output of setup.sh.' ;;
  *) echo "gradecase ended with status $status." ;;
esac
exit 0
`;
}

/** Gradescope runs a copy of run_autograder from the root, and setup.sh from source/. */
function locations(name: string): string {
  return `here=$(CDPATH='' cd -- "$(dirname -- "\${BASH_SOURCE[0]}")" && pwd -P)
[ -d "$here/.gradecase" ] && here=$(dirname -- "$here")
root=\${AUTOGRADER_ROOT:-$here}
autograde=(node "$root/source/.gradecase/dist/gradecase.js" autograde --root "$root" --course "$root/source"
  --cache-dir "\${AUTOGRADER_CACHE:-$root/source/.cache}" '${name.replaceAll("'", "'\\''")}')`;
}
