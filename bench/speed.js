// Times gradecase beside a shell script that does the same builds and cases. See docs/performance.md.
// Usage: node bench/speed.js [--rounds N] [--scale FRACTION] [--keep DIR] [help] [check] [rush-hour] [chess] [sanitizers] [large]
//        [section] [console] [watch] [calls] [suites]

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { callClass, consoleClass, languages, suiteClass, suites, watchedSaves } from './speed/languages.js';
import { addedCase, changedWeightAndMark, editedFile, emptyCache, fromNothing, help, prepare } from './speed/trials.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    scale: { type: 'string', default: '1' },
    keep: { type: 'string' },
  },
});
// Node reads these at every start, which can take longer than all the rest of its start.
delete process.env.NODE_EXTRA_CA_CERTS;

const root = values.keep ?? mkdtempSync(join(tmpdir(), 'gradecase-speed-'));
const scaled = (size) => Math.max(4, Math.round(size * values.scale));
const median = (numbers) => {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};
const seconds = (value) => `${value.toPrecision(3)} s`;

async function repeated(times, trial) {
  const outcomes = [];
  while (outcomes.length < times) outcomes.push(await trial());
  return outcomes;
}

function row(work, outcomes, target) {
  const [ours, theirs] = ['ours', 'theirs'].map((side) => median(outcomes.map((outcome) => outcome[side])));
  const ratio = target.faster ? theirs / ours : ours / theirs;
  const figure = target.faster
    ? `${ratio.toFixed(2)}x faster (target ${target.faster})`
    : `${ratio.toFixed(2)} of its time (at most ${target.atMost})`;
  const holds = target.faster ? ratio >= target.faster : ratio <= target.atMost;
  console.log(`${work}: ${seconds(ours)} against ${seconds(theirs)}, ${figure}${holds ? '' : ' MISSED'}`);
}

function classRow(lab, outcomes, faster) {
  row(`${lab.ids.length} ${lab.name} submissions, empty cache`, outcomes, { faster });
  console.log(`  cases passed, by us and by the script: ${outcomes[0].passes.join(' and ')}`);
}

const trials = {
  async help() {
    row('--help, against node -e 0', await repeated(31, help), { atMost: 2 });
  },
  async check() {
    for (const [name, file] of Object.entries({ 'rush-hour': 'RushHour.cpp', chess: 'pieces/Queen.cpp' })) {
      row(`check after editing ${file}`, await editedFile(await prepare(root, name, 1), file, 9), { atMost: 0.7 });
    }
  },
  async 'rush-hour'() {
    const lab = await prepare(root, 'rush-hour', scaled(200));
    const outcomes = await repeated(values.rounds, async () => ({
      ...(await emptyCache(lab)),
      weight: await changedWeightAndMark(lab),
      added: await addedCase(lab),
    }));
    classRow(lab, outcomes, 2.5);
    const against = (key) => outcomes.map((outcome) => ({ ours: outcome[key], theirs: outcome.theirs }));
    row('again, after a weight and a mark changed', against('weight'), { faster: 30 });
    row('again, after one case was added', against('added'), { faster: 10 });
  },
  async section() {
    const lab = await prepare(root, 'rush-hour', 20);
    classRow(lab, await repeated(values.rounds, () => emptyCache(lab)), 1.8);
  },
  async chess() {
    const lab = await prepare(root, 'chess', scaled(100));
    classRow(lab, await repeated(values.rounds, () => emptyCache(lab)), 3);
  },
  async console() {
    for (const [language, faster] of Object.entries({ python: 2.5, java: 1.5, typescript: 1.2 })) {
      const outcomes = await repeated(values.rounds, () => consoleClass(join(root, language), language, scaled(100)));
      row(`${scaled(100)} ${language} submissions, 24 console cases each`, outcomes, { faster });
    }
  },
  async watch() {
    row('check --watch, from saving a Python file', await watchedSaves(join(root, 'python'), 15), { atMost: 1 });
  },
  async calls() {
    for (const language of Object.keys(languages)) {
      const outcomes = await repeated(values.rounds, () => callClass(join(root, language), language, scaled(100)));
      const against = (key) => outcomes.map((outcome) => ({ ours: outcome.ours, theirs: outcome[key] }));
      row(`${scaled(100)} ${language} submissions, 50 call cases each, against a start for each case`, outcomes, {
        faster: 5,
      });
      row('  against grading one build and one start', against('plain'), { atMost: 1.5 });
      row('  against a script with one build and one start', against('bare'), { atMost: 1.5 });
    }
  },
  async suites() {
    for (const framework of Object.keys(suites)) {
      const outcomes = await repeated(values.rounds, () => suiteClass(join(root, framework), framework, scaled(100)));
      row(`${scaled(100)} submissions under ${framework}, 24 tests each`, outcomes, { faster: 1 });
    }
  },
  async sanitizers() {
    for (const [name, size] of Object.entries({ 'rush-hour': 200, chess: 100 })) {
      const lab = await prepare(root, name, scaled(size));
      const [without, withThem] = [await fromNothing(lab, '--no-locate-crashes'), await fromNothing(lab)];
      const crashed = lab.ids.filter((id) =>
        lab.stored(id, 'result.json').cases.some(({ verdict }) => verdict === 'crashed'),
      );
      console.log(
        `sanitizer reruns for ${crashed.length} of ${lab.ids.length} in ${name}: ${seconds(withThem.seconds)} with, ${seconds(without.seconds)} without`,
      );
    }
  },
  async large() {
    const runs = [];
    for (const size of [scaled(200), scaled(2000)]) {
      const { seconds, peakMb } = await fromNothing(await prepare(root, 'rush-hour', size), '--no-locate-crashes');
      runs.push({ size, each: seconds / size, peakMb });
    }
    const [small, large] = runs;
    row(
      `each of ${large.size} submissions, against each of ${small.size}`,
      [{ ours: large.each, theirs: small.each }],
      { atMost: 1.15 },
    );
    console.log(
      `  the grader's peak memory: ${Math.round(large.peakMb)} MB and ${Math.round(small.peakMb)} MB (under 400)${large.peakMb < 400 ? '' : ' MISSED'}`,
    );
  },
};

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(trials)) await trials[name]();
} finally {
  if (!values.keep) rmSync(root, { recursive: true, force: true });
}
