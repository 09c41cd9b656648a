// Does a class get the same grades when its run is killed and resumed, and at any number of jobs on a loaded machine?
// Usage: node bench/resilience.js [students] [runaways] [seed]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { command, seededRandom, writeRunawayCourse } from './runaway-class.js';

const [students = 100, runaways = 10, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const course = mkdtempSync(join(tmpdir(), 'gradecase-resilience-'));

// Each trial has a cache of its own, so that none can lean on another's work.
const grade = (trial, ...flags) =>
  execa(
    process.execPath,
    [command, 'grade', 'running-total', '--out', trial, '--cache-dir', `${trial}-cache`, ...flags],
    { cwd: course },
  );

async function finished(trial, ...flags) {
  const { durationMs } = await grade(trial, ...flags);
  return { grades: readFileSync(join(course, trial, 'grades.csv'), 'utf8'), durationMs };
}

async function killedThrice(fullMs) {
  for (let kill = 0; kill < 3; kill++) {
    const run = grade('killed');
    const afterMs = fullMs * (0.03 + 0.2 * random());
    const timer = setTimeout(() => run.kill('SIGKILL'), afterMs);
    const { signal } = await run.catch((error) => error);
    clearTimeout(timer);
    console.log(
      `  ${signal === 'SIGKILL' ? 'killed' : 'finished before it could be killed'} at ${(afterMs / 1000).toFixed(1)} s`,
    );
  }
  return finished('killed');
}

async function underLoad(work) {
  const spin =
    'const parent = process.ppid; while (process.ppid === parent) try { process.kill(parent, 0); } catch { break; }';
  const spinners = Array.from({ length: availableParallelism() }, () =>
    execa(process.execPath, ['-e', spin], { reject: false }),
  );
  return work().finally(() => spinners.map((spinner) => spinner.kill()));
}

try {
  writeRunawayCourse(course, students, runaways);
  const undisturbed = await finished('undisturbed');
  console.log(
    `undisturbed: ${students} students, ${runaways} of them runaways, in ${(undisturbed.durationMs / 1000).toFixed(1)} s`,
  );
  const trials = {
    'killed three times and resumed': () => killedThrice(undisturbed.durationMs),
    '--jobs 1 under load': () => underLoad(() => finished('one-job', '--jobs', '1')),
    '--jobs 16 under load': () => underLoad(() => finished('many-jobs', '--jobs', '16')),
  };
  for (const [title, trial] of Object.entries(trials)) {
    const { grades, durationMs } = await trial();
    const isSame = grades === undisturbed.grades;
    console.log(`${title}: ${isSame ? 'the same' : 'DIFFERENT'} grades.csv, in ${(durationMs / 1000).toFixed(1)} s`);
    if (!isSame) process.exitCode = 1;
  }
} finally {
  rmSync(course, { recursive: true, force: true });
}
