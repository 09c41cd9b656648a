// Hunts in every sample submission through the built command, and holds each to what is expected of it.
//
//   node bench/hunt.js [wrong|right] [assignment ...] [--seeds N] [--runs N] [--cold]
//
// Programs are built beforehand, unless --cold empties the cache for each hunt. It needs Linux, for CPU times.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execa } from 'execa';

const repository = fileURLToPath(new URL('..', import.meta.url));
const mostSeconds = 10;

/** Samples that hunting must find nothing in, besides those called right-*, and why. */
const behaveRightly = {
  'chess/breaks-rules': 'breaks only rules',
  'chess/changed-includes': 'breaks only a rule',
  'chess/no-override': 'breaks only rules',
  'chess/not-pure': 'fails only cases that compile code',
  'chess/renamed-copy': 'is a right copy',
  'chess/two-copies': 'breaks only a rule',
  'ricochet-robots/no-classes': 'breaks only rules',
  'ricochet-robots/tar-named-zip': 'breaks only a rule',
  'rush-hour/globals-and-warnings': 'breaks only rules',
};
/** Samples of which some program cannot be built. Hunting must say so. */
const cannotRun = [
  'chess/ints-by-value',
  'chess/king-lacks-const',
  'chess/lacks-const',
  'chess/override-in-cpp',
  'chess/private-member',
  'chess/virtual-in-cpp',
  'rush-hour/class-only',
  'rush-hour/extra-member-function',
  'rush-hour/leftover-main',
];
/** Mistakes that no one or two steps can show. Every other must shrink to that. */
const needMore = {
  'rush-hour/loses-when-solved-at-100': 'the game must reach step 100',
  'rush-hour/plays-on-at-100': 'the game must reach step 100',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '1' },
    runs: { type: 'string', default: '2000' },
    cold: { type: 'boolean' },
  },
});
const everyAssignment = readdirSync(join(repository, 'cases')).filter((name) => !name.endsWith('.md'));
const asked = (choices) => (choices.some((each) => positionals.includes(each)) ? positionals : choices);
const cache = mkdtempSync(join(tmpdir(), 'gradecase-bench-'));
const misses = [];

console.log(`Load average ${loadavg()[0].toFixed(1)}. Times are the worst of ${values.seeds} seeds, in seconds.\n`);
console.log(`${'sample'.padEnd(44)}  wall   CPU  outcome`);
try {
  for (const assignment of everyAssignment.filter((each) => asked(everyAssignment).includes(each))) {
    for (const name of readdirSync(join(repository, 'submissions', assignment))) {
      const sample = `${assignment}/${name}`;
      const isRight = name.startsWith('right-') || sample in behaveRightly;
      if (asked(['wrong', 'right']).includes(isRight ? 'right' : 'wrong')) await measure(sample, isRight);
    }
  }
} finally {
  rmSync(cache, { recursive: true, force: true });
}
console.log(misses.length > 0 ? `\nMissed:\n${misses.join('\n')}` : '\nEvery target was met.');
process.exitCode = misses.length > 0 ? 1 : 0;

async function measure(sample, isRight) {
  const isUnrunnable = cannotRun.includes(sample);
  const hunts = [];
  if (!values.cold) await hunt(sample, 0, 1);
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    if (values.cold) rmSync(cache, { recursive: true, force: true });
    hunts.push(await hunt(sample, seed, isUnrunnable ? 50 : values.runs));
  }
  const most = (pick) => Math.max(...hunts.map(pick));
  const [wall, cpu, steps] = [most((one) => one.wall), most((one) => one.cpu), most((one) => one.steps?.count ?? 0)];
  const expect = (holds, miss) => hunts.every(holds) || misses.push(`${sample}: ${miss}`);
  let outcome;
  if (isRight) {
    expect((one) => one.exitCode === 0 && one.tried === Number(values.runs), 'was not found clear');
    outcome = `${hunts.some((one) => one.found) ? 'FOUND' : 'nothing'} in ${most((one) => one.tried)} inputs, ${most((one) => one.undecided)} undecided`;
  } else if (isUnrunnable) {
    expect((one) => one.exitCode === 1 && one.unbuilt.length > 0, 'was not said to fail to build');
    outcome = `cannot build ${hunts[0].unbuilt.flatMap((each) => each.programs).join(', ')}`;
  } else {
    expect((one) => one.found, 'was not found');
    expect((one) => one.wall <= mostSeconds, `took ${wall.toFixed(1)} s`);
    expect(() => steps <= 2 || sample in needMore, `shrank only to ${steps} steps`);
    outcome = `${hunts.every((one) => one.found) ? 'found' : 'NOT FOUND'} by input ${most((one) => one.tried)}, in ${steps} steps`;
  }
  const why = behaveRightly[sample] ?? needMore[sample];
  const times = [wall, cpu].map((time) => time.toFixed(1).padStart(6)).join('');
  console.log(`${sample.padEnd(44)}${times}  ${outcome}${why ? ` (${why})` : ''}`);
}

async function hunt(sample, seed, runs) {
  const [assignment] = sample.split('/');
  const args = ['hunt', assignment, `submissions/${sample}`, '--seed', seed, '--runs', runs, '--format', 'json'];
  const before = childrenCpu();
  const { stdout, stderr, exitCode, durationMs } = await execa(
    process.execPath,
    ['dist/gradecase.js', ...args.map(String), '--cache-dir', cache],
    { cwd: repository, reject: false },
  );
  if (exitCode > 1) throw new Error(`${sample}: ${stdout}${stderr}`);
  return { ...JSON.parse(stdout), exitCode, wall: durationMs / 1000, cpu: childrenCpu() - before };
}

/** Of every process that has been waited for, in seconds. */
function childrenCpu() {
  const fields = readFileSync('/proc/self/stat', 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}
