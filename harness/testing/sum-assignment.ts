import { defaultBuildLimits, defaultLimits } from '../model/limits.ts';
import { defaultPolicy } from '../model/policy.ts';

export function runTest({ compare, ...settings } = {}) {
  return {
    kind: 'run',
    input: '',
    typing: 'turns',
    args: [],
    files: {},
    limits: defaultLimits,
    ownTimeLimit: false,
    compare: { stdout: true, stderr: false, files: [], ignore: [], ...compare },
    patterns: [],
    runs: { least: 1, most: 1, apartMs: 0 },
    sanitize: false,
    ...settings,
  };
}

export const sumReference = { kind: 'function', file: 'reference/sum/main.ts', name: 'default' };

/** The assignment `sum`, with one program, `main`. `tests` holds each case's settings by its id within `basic`. */
export function assignmentOf(tests, program = { reference: sumReference }) {
  const place = { file: 'cases/sum/assignment.yaml', line: 3 };
  return {
    name: 'sum',
    title: 'Sum',
    files: [],
    provided: {},
    starter: {},
    solution: {},
    programs: { main: { toolchains: [], staffFiles: {}, standIns: {}, place, ...program } },
    cases: Object.entries(tests).map(([id, settings], index) => ({
      id: `basic/${id}`,
      name: id,
      weight: 1,
      hidden: false,
      program: 'main',
      needs: [],
      test: runTest(settings),
      place: { file: 'cases/sum/basic.yaml', line: index + 1 },
    })),
    rules: [],
    rubric: [],
    policy: defaultPolicy,
    hiddenCases: { show: 'verdict' },
    buildLimits: defaultBuildLimits,
  };
}
