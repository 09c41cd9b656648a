// Does every sample get the same verdicts from the course, from a student's bundle and from Gradescope's autograder?
// Usage, as root: node bench/agreement.js [--course DIR] [--unconfined] [assignment...]
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { parse } from 'yaml';
import { handIn, resultsIn, smallContainer, unpack, warm } from './autograder-layout.js';

const repository = fileURLToPath(new URL('..', import.meta.url));
const { values, positionals } = parseArgs({
  options: { course: { type: 'string', default: repository }, unconfined: { type: 'boolean' } },
  allowPositionals: true,
});
const course = resolve(values.course);
const container = values.unconfined ? undefined : smallContainer();
if (!container && !values.unconfined) {
  console.error('No control group can be made here. With --unconfined, memory and processor are not held.');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'gradecase-agreement-'));
const gradecase = [process.execPath, join(repository, 'dist', 'gradecase.js'), '--course', course];
const run = ([command, ...args], options) => execa(command, args, options);
const holding = (folder, file) => readdirSync(folder).filter((name) => existsSync(join(folder, name, file)));

/** Each route has a cache of its own, so that none can lean on another's evidence. */
async function check(command, name, sample, cache) {
  const flags = ['--format', 'json', '--jobs', '1', '--cache-dir', join(scratch, cache)];
  const { stdout, stderr } = await run([...command, 'check', name, sample, ...flags], { reject: false });
  if (!stdout) throw new Error(stderr);
  const result = JSON.parse(stdout);
  return { ...result, verdicts: Object.fromEntries(result.cases.map(({ id, verdict }) => [id, verdict])) };
}

/** Every submission starts from the image, as on Gradescope. */
async function autograde(image, sample) {
  const root = join(scratch, 'autograder');
  await execa('cp', ['-al', image, root]);
  handIn(root, sample);
  const { durationMs } = await run([...(container?.within ?? []), join(root, 'run_autograder')], { cwd: root });
  const { score, extra_data } = resultsIn(root);
  rmSync(root, { recursive: true });
  return { score, durationMs, ...extra_data.gradecase };
}

/** The public cases that a bundle need not judge alike: those with a stand-in, and those that need one or a hidden case. */
function excusedIn(folder) {
  const read = (file) => parse(readFileSync(join(folder, file), 'utf8'));
  const { standIns = {}, neededBy = [] } = read('assignment.yaml').withheld;
  const cases = readdirSync(folder)
    .filter((file) => file.endsWith('.yaml') && file !== 'assignment.yaml')
    .flatMap((file) => read(file).cases.map((each) => ({ ...each, id: `${file.slice(0, -5)}/${each.id}` })));
  const excused = new Set([...neededBy, ...cases.filter(({ program }) => program in standIns).map(({ id }) => id)]);
  for (const id of excused) for (const each of cases) if (each.needs?.includes(id)) excused.add(each.id);
  return excused;
}

async function compare(name) {
  const [bundle, zip, image] = ['bundle', 'zip', 'image'].map((kind) => join(scratch, `${name}.${kind}`));
  await run([...gradecase, 'bundle', name, '--out', bundle]);
  await run([...gradecase, 'bundle', name, '--for', 'gradescope', '--out', zip]);
  await unpack(zip, image);
  await warm(image, container);
  const excused = excusedIn(join(bundle, 'cases', name));
  const samples = holding(join(course, 'submissions', name), 'sample.yaml');
  const tally = { verdicts: 0, excused: 0, disagreements: 0, slowestMs: 0 };
  for (const id of samples) {
    const sample = join(course, 'submissions', name, id);
    const [own, student, online] = await Promise.all([
      check(gradecase, name, sample, 'course-cache'),
      check([join(bundle, 'gradecase')], name, sample, 'bundle-cache'),
      autograde(image, sample),
    ]);
    const expect = (what, wanted, found) => {
      if (wanted === found && found !== 'ungraded') return;
      tally.disagreements++;
      console.log(`  DIFFERENT ${id}: ${what} is ${found}, and in the course ${wanted}`);
    };
    expect("the bundle's status", own.status, student.status);
    expect("the autograder's status", own.status, online.status);
    expect("the autograder's score", own.score.earned, online.score);
    for (const { id: each, verdict, hidden } of own.cases) {
      expect(`${each} in the autograder`, verdict, online.verdicts?.[each]);
      if (hidden) continue;
      tally.verdicts++;
      if (excused.has(each) && student.verdicts[each] !== verdict) tally.excused++;
      else expect(`${each} in the bundle`, verdict, student.verdicts[each]);
    }
    tally.slowestMs = Math.max(tally.slowestMs, online.durationMs);
  }
  console.log(
    `${name}: samples ${samples.length}, public verdicts ${tally.verdicts}, disagreements ${tally.disagreements}, ` +
      `excused in the bundle ${tally.excused}; the slowest autograder run took ${(tally.slowestMs / 1000).toFixed(1)} s`,
  );
  if (tally.disagreements > 0 || tally.verdicts === 0) process.exitCode = 1;
}

try {
  const names = positionals.length > 0 ? positionals : holding(join(course, 'cases'), 'assignment.yaml');
  for (const name of names) await compare(name);
  console.log(
    container
      ? `The autograder had half a processor and 768 MB, by control groups. Its peak, with the page cache, was ${Math.round(container.peakBytes() / 2 ** 20)} MB; processes killed for memory: ${container.kills()}.`
      : 'Memory and processor were not held.',
  );
} finally {
  container?.remove();
  rmSync(scratch, { recursive: true, force: true });
}
