// Does each program get one score, whatever the copy, the load, the order of the cases and the back end?
// Usage: node bench/repeatable.js [copies] [busy loops] [seed]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { distinctScores, programs, scoresOfRun, writeRepeatableCourse } from './repeatable-class.js';
import { command } from './runaway-class.js';

const [copies = 8, busyLoops = 20, seed = 1] = process.argv.slice(2).map(Number);
const conditions = [
  { runner: 'isolated' },
  { runner: 'isolated', busyLoops },
  { runner: 'isolated', seed },
  { runner: 'container', seed: seed + 1 },
  { runner: 'direct', busyLoops, seed: seed + 2 },
];
const titleOf = ({ runner, busyLoops, seed }) =>
  [runner, busyLoops ? `${busyLoops} busy loops` : 'idle', seed ? `shuffled by seed ${seed}` : 'in order'].join(', ');

const { backEnds } = JSON.parse((await execa(process.execPath, [command, 'doctor', '--format', 'json'])).stdout);
const course = mkdtempSync(join(tmpdir(), 'gradecase-repeatable-'));
try {
  writeRepeatableCourse(course, copies);
  const runs = {};
  for (const [index, condition] of conditions.entries()) {
    const name = `run ${index + 1}`;
    if (!backEnds.find((each) => each.name === condition.runner).works) {
      console.log(`${name}: ${titleOf(condition)}: SKIPPED, since that back end does not work here`);
      continue;
    }
    const started = performance.now();
    runs[name] = await scoresOfRun(course, condition);
    console.log(`${name}: ${titleOf(condition)}, in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }

  const rows = [['program', ...Object.keys(runs), 'result']];
  for (const [name, scores] of Object.entries(distinctScores(Object.values(runs)))) {
    const { score = scores[0] } = programs[name];
    const isRight = scores.length === 1 && scores[0] === score && typeof score === 'number';
    const fault = scores.length > 1 ? `${scores.length} DIFFERENT scores` : 'the WRONG score';
    const cells = Object.values(runs).map((run) => distinctScores([run])[name].join(' '));
    rows.push([name, ...cells, isRight ? 'one score' : fault]);
    if (!isRight) process.exitCode = 1;
  }
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  console.log(`\nThe scores of ${copies} copies of each program:`);
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('   ')
        .trimEnd(),
    );
} finally {
  rmSync(course, { recursive: true, force: true });
}
