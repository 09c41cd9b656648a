// Each trial gives rows of { work, ours, theirs, ... } in seconds. The two sides of a row are timed in turn.
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { parseDocument } from 'yaml';
import { command } from '../runaway-class.js';
import { writeClass } from './make-class.js';
import { writeShellScript } from './shell-script.js';
import { loadAssignment, loadPlan, repository } from './suite.js';

const reportsPeak = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

async function timed(file, args, options) {
  const { durationMs, stdout, stderr } = await execa(file, args, options);
  return { seconds: durationMs / 1000, stdout, peakMb: Number(/^peak (\d+)$/m.exec(stderr)?.[1]) / 1024 };
}

/** A copy of one assignment with a class and a shell script beside it. */
export async function prepare(root, name, size) {
  const course = join(root, `${name}-${size}`);
  const resetCourse = () => {
    for (const part of ['cases', 'reference', 'marks', 'reports', 'cache'])
      rmSync(join(course, part), { recursive: true, force: true });
    for (const part of ['cases', 'reference'])
      cpSync(join(repository, part, name), join(course, part, name), { recursive: true });
  };
  resetCourse();
  const suite = await loadPlan(course, await loadAssignment(course, name));
  const ids = await writeClass(suite.assignment, size, join(course, 'class'));
  writeShellScript(suite, join(course, 'script'));
  const gradecase = (...args) =>
    timed(process.execPath, ['--import', reportsPeak, command, ...args, '--cache-dir', 'cache'], { cwd: course });
  return {
    ...{ course, name, ids, resetCourse, gradecase },
    grade: (...flags) => gradecase('grade', name, 'class', '--runner', 'isolated', ...flags),
    script: (file, ...args) =>
      timed(
        join(course, 'script', file),
        args.map((arg) => join(course, arg)),
      ),
    stored: (id, file) => JSON.parse(readFileSync(join(course, 'reports', name, 'students', id, file), 'utf8')),
  };
}

export async function emptyCache(lab) {
  const theirs = await lab.script('class.sh', 'class');
  const ours = await fromNothing(lab, '--no-locate-crashes');
  const passed = lab.ids.flatMap((id) =>
    lab.stored(id, 'result.json').cases.filter(({ verdict }) => verdict === 'passed'),
  );
  return {
    ours: ours.seconds,
    theirs: theirs.seconds,
    peakMb: ours.peakMb,
    passes: [passed.length, theirs.stdout.split('\n').length],
  };
}

export function fromNothing(lab, ...flags) {
  lab.resetCourse();
  return lab.grade(...flags);
}

/** Follows `emptyCache`. */
export async function changedWeightAndMark(lab) {
  const { course, name, ids } = lab;
  editYaml(join(course, 'cases', name, 'move-car.yaml'), (document) => document.setIn(['cases', 0, 'weight'], 7));
  mkdirSync(join(course, 'marks', name, 'students'), { recursive: true });
  writeFileSync(join(course, 'marks', name, 'students', `${ids[0]}.yaml`), 'by: Marker One\nmarks: { comments: 9 }\n');
  return regrade(lab, []);
}

export async function addedCase(lab) {
  editYaml(join(lab.course, 'cases', lab.name, 'client.yaml'), (document) => {
    const input = ['#11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#', '1 2', '1 -1', '9 1'];
    document.addIn(['cases'], document.createNode({ id: 'added', input }));
  });
  await lab.gradecase('record', lab.name);
  return regrade(lab, ['client/added']);
}

/** A case that runs again gets a new key or new timings. */
async function regrade(lab, mayRun) {
  const evidence = () => lab.ids.map((id) => lab.stored(id, 'evidence.json').cases);
  const before = evidence();
  const { seconds } = await lab.grade('--no-locate-crashes');
  for (const [index, cases] of evidence().entries()) {
    const ran = Object.keys(cases).filter((id) => JSON.stringify(cases[id]) !== JSON.stringify(before[index][id]));
    if (ran.join() !== mayRun.join())
      throw new Error(`${lab.ids[index]} ran [${ran}], and should have run [${mayRun}].`);
  }
  return seconds;
}

/** The script's staff objects are ready, as is our cache. Each edit changes the code, and not only a comment. */
export async function editedFile(lab, file, rounds) {
  lab.resetCourse();
  await lab.script('staff.sh');
  const work = join('class', lab.ids[0]);
  const check = () => lab.gradecase('check', lab.name, work, '--runner', 'isolated').catch(failedCheck);
  const times = [];
  for (let round = -2; round < rounds; round++) {
    appendFileSync(join(lab.course, work, file), `const int edit${Date.now()} = 1;\n`);
    times.push({ ours: (await check()).seconds, theirs: (await lab.script('student.sh', work)).seconds });
  }
  return times.slice(2);
}

function failedCheck(error) {
  if (error.exitCode !== 1) throw error;
  return { seconds: error.durationMs / 1000 };
}

export async function help() {
  const [ours, theirs] = [
    await timed(process.execPath, [command, '--help']),
    await timed(process.execPath, ['-e', '0']),
  ];
  return { ours: ours.seconds, theirs: theirs.seconds };
}

function editYaml(path, change) {
  const document = parseDocument(readFileSync(path, 'utf8'));
  change(document);
  writeFileSync(path, document.toString({ lineWidth: 0 }));
}
