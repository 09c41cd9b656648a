import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listAssignments } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { encodeText } from '../model/text.ts';
import { repository } from '../testing/course.ts';
import { scratch } from '../testing/system.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { courseFiles } from './course-files.ts';
import { graderEdition, studentEdition } from './editions.ts';

const planIn = async (course, name) => loadPlan(course, await loadAssignment(course, name));

async function reloaded(course, { assignment }, edition) {
  const files = Object.entries(await courseFiles(course, assignment, edition(assignment)));
  return planIn(
    await scratch(Object.fromEntries(files.map(([path, text]) => [path, encodeText(text)]))),
    assignment.name,
  );
}

/** All but where things were written, and that code is now compiled. */
const meaning = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (key === 'place' ? undefined : part)).replaceAll('.ts.cjs', '.ts'));

test.each(await listAssignments(repository))('a bundle of %s loads as the same public cases', async (name) => {
  const whole = await planIn(repository, name);
  const { assignment, expected } = await reloaded(repository, whole, studentEdition);
  const open = whole.assignment.cases.filter(({ hidden }) => !hidden);
  const apartFromNeeds = (cases) => meaning(cases.map(({ needs, ...rest }) => rest));
  expect(apartFromNeeds(assignment.cases)).toEqual(apartFromNeeds(open));
  expect(expected).toEqual(Object.fromEntries(open.map(({ id }) => [id, whole.expected[id]])));
  expect(meaning([assignment.rules, assignment.policy])).toEqual(
    meaning([whole.assignment.rules, whole.assignment.policy]),
  );
});

const everything = `total: 0.3
files: [{ path: main.cpp, match: "*Prog.cpp" }, { path: extra.py, optional: true }, "*.h"]
provided: [starter/given.hpp, lib/tool.hpp]
compiler: { command: clang++, version: 14 }
buildLimits: { memory: 1500KB }
limits: { cpu: 1500ms }
programs:
  main:
    toolchains:
      - { when: "*.h", c: { sources: [main.cpp] } }
      - cpp: { sources: [main.cpp], flags: ["-DX=a, b", "#"], unbuffered: false }
  
rules:
  - { id: a, noGlobals: true, in: "*.h", deduct: { each: 0.1, atMost: 1 } }
  - { id: b, require: { call: f, inside: main }, refuse: true, hint: "# not a comment" }
  - { id: c, unchanged: { above: HERE } }
  - { id: d, unchanged: true, in: given.hpp }
  - { id: e, member: { class: A, name: f, const: false, access: private }, weight: 2 }
  - { id: f, usesClass: true }
  - { id: g, named: { file: "{id}Prog.cpp", zip: "{id}.zip" }, in: main.cpp }
  - { id: h, query: { forbid: "(goto_statement) @it", message: No. } }
  - { id: i, sameIncludes: true }
  - { id: j, commentContains: ["007", "~"] }
rubric:
  - { id: x, points: 0.1, cases: "**", scoring: all-or-nothing, whiteSpace: ignored }
  - { id: y, points: 0.2, rules: [a, e], needs: x }
  - { id: z, points: 5, manual: true, bonus: true }
hiddenCases: { show: nothing, release: 2999-01-01 }
timeZone: Asia/Hong_Kong
deadline: { due: 2027-03-14 23:59, grace: 15min, late: { percent: 10, days: 3 } }
attempts: { counts: latest-on-time, perDay: 5 }
secondBox: { run: false }
`;

async function expectSurvival(files) {
  const course = await scratch(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`cases/lab/${path}`, text])),
  );
  const whole = await planIn(course, 'lab');
  const { assignment, expected } = await reloaded(course, whole, graderEdition);
  expect(meaning({ ...assignment, withheld: undefined })).toEqual(meaning(whole.assignment));
  expect(expected).toEqual(whole.expected);
  return reloaded(course, whole, studentEdition);
}

test('commands, and what a file leaves open, survive', async () => {
  await expectSurvival({
    'assignment.yaml': `files: "*.py"
programs: { main: { toolchains: [{ when: a.py, build: cd . && true, run: python3 a.py }, { run: python3 b.py }] } }
rubric: { id: x, points: 100, cases: "**" }`,
    'old.yaml': 'pairs: p',
    'p/1.in': 'a'.repeat(9000),
    'p/1.out': 'a\r\nb',
    'p/2.in': 'a\r\n',
    'p/2.out': 'x\n'.repeat(600_000),
  });
});

test('every key survives', async () => {
  const { assignment } = await expectSurvival({
    'assignment.yaml': everything,
    'starter/given.hpp': 'int f();\n',
    'starter/own.h': '// HERE\n',
    'lib/tool.hpp': 'int g();\n',
    'judge.ts': 'export default () => ({ passed: true });\n',
    'bytes.bin': Buffer.from([0, 255, 13, 10, 1]),
    'pairs/p.in': 'a\n',
    'pairs/p.out': 'no newline',
    'assignment.yml': 'pairs: pairs\n',
    'all.yaml': `cases:
  - { id: "007", output: "", exit: [1, 2], limits: { wall: 9s, output: 100B, processes: 3 }, sanitize: true, weight: 0.5 }
  - { id: b, input: { file: bytes.bin }, files: { a/b: { file: bytes.bin } }, output: x, needs: "007", hidden: true }
  - { id: c, compare: { checker: judge.ts }, runs: { most: 3, apart: 1s }, input: { repeat: 9000, lines: a }, needs: b }
  - { id: d, compile: { code: "int x;", message: Must compile. } }
  - id: e
    output: "1.0"
    compare: { numbers: { relative: 1e-9 }, ignore: letter-case }
    expect: [{ lacks: a, turn: last, ignoreCase: true }, { matches: '\\d', message: A digit. }]
`,
  });
  expect(assignment.withheld).toEqual({ weights: { x: [1] }, neededBy: ['all/c'], standIns: {} });
});

test('any text survives, and so does having no public case', async () => {
  const pieces = ['#', ' ', '\n', '\r', '\t', 'a', '-', ': ', '"', "'", '\\', '&', '*', '|', '0', '~', '\0', '\udcff'];
  const text = fc.string({ unit: fc.constantFrom(...pieces, '\ufeff', '\u2028', '\x85', '---', '[', ',', 'é') });
  const cases = fc.sample(fc.tuple(text, text, text), { seed: 1, numRuns: 300 }).map(([input, output, other], id) => ({
    ...{ id, input, output, hint: other, args: [other, input], files: { f: other }, hidden: true },
  }));
  const { assignment } = await expectSurvival({
    'assignment.yaml':
      'files: a.py\nprograms: { main: { run: python3 a.py } }\nrubric: { id: x, points: 100, cases: "**" }',
    'all.yaml': JSON.stringify({ cases }),
  });
  expect([assignment.cases, assignment.programs]).toEqual([[], {}]);
});
