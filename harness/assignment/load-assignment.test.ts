import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSamples } from '../authoring/sample.ts';
import { defaultLimits } from '../model/limits.ts';
import { encodeText } from '../model/text.ts';
import { scratch } from '../testing/system.ts';
import { findCourse, listAssignments } from './course.ts';
import { loadAssignment } from './load-assignment.ts';
import { assignmentYaml, course, load, oneCase } from './small-course.fixture.js';

const testOf = async (body, files = {}) => (await load({ 'play.yaml': oneCase(body), ...files })).cases[0].test;

test('applies every default', async () => {
  const assignment = await load({});
  expect(assignment).toMatchObject({ name: 'game', title: 'game', hiddenCases: { show: 'verdict' } });
  expect(assignment.programs.main).toEqual({
    toolchains: [{ kind: 'cpp', sources: ['main.cpp'], flags: [], unbuffered: true }],
    staffFiles: {},
    standIns: {},
    reference: { kind: 'function', file: 'reference/game/game.ts', name: 'default' },
    place: { file: 'cases/game/assignment.yaml', line: 3, column: 3 },
  });
  expect(assignment.cases).toEqual([
    {
      id: 'play/one',
      name: 'one',
      weight: 1,
      hidden: false,
      program: 'main',
      needs: [],
      place: { file: 'cases/game/play.yaml', line: 2, column: 5 },
      test: {
        kind: 'run',
        input: '1 2\n',
        typing: 'turns',
        args: [],
        files: {},
        limits: defaultLimits,
        ownTimeLimit: false,
        compare: { stdout: true, stderr: false, files: [], ignore: [] },
        patterns: [],
        runs: { least: 1, most: 1, apartMs: 0 },
        sanitize: false,
      },
    },
  ]);
});

test.each(['007', '1e3', '1.10', '+1', '~', 'null', 'no', '0x1F', '2026-01-02'])(
  'keeps %s as written',
  async (text) => {
    const found = await testOf(`input: ${text}\nargs: [${text}]\noutput: ${text}`);
    expect(found).toMatchObject({ input: `${text}\n`, args: [text], output: `${text}\n` });
  },
);

test('joins lines, files and repeats, and takes an output file as it is', async () => {
  const body =
    'input:\n  - file: a.txt\n  - { repeat: 2, lines: [1 1, 1 -1] }\n  - ""\n  - end\noutput: { file: a.txt }';
  const found = await testOf(body, { 'a.txt': 'Move: ' });
  expect(found).toMatchObject({ input: 'Move: \n1 1\n1 -1\n1 1\n1 -1\n\nend\n', output: 'Move: ' });
});

test('the nearest setting wins, key by key', async () => {
  const { cases } = await load({
    'assignment.yaml': `${assignmentYaml}limits: { cpu: 1s, memory: 64MB }\ncompare: { ignore: letter-case }\nexit: any`,
    'judge.ts': '',
    'play.yaml': `limits: { output: 1.5KB }
files: { a.txt: a, b.txt: b }
cases:
  - id: one
  - id: two
    exit: [0, 255]
    limits: { cpu: 10s }
    files: { b.txt: c }
    compare: { checker: judge.ts#fair, numbers: 0.5 }
    runs: { least: 2, most: 6, apart: 1s }
    expect: { neverMatches: nan, turn: last }`,
  });
  const limits = { memoryBytes: 64 * 2 ** 20, outputBytes: 1536 };
  expect(cases[0].test).toMatchObject({ exit: 'any', limits: { ...limits, cpuMs: 1000 }, ownTimeLimit: false });
  expect(cases[1].test).toMatchObject({
    exit: [0, 255],
    limits: { ...limits, cpuMs: 10_000, wallMs: 30_000 },
    ownTimeLimit: true,
    files: { 'a.txt': 'a', 'b.txt': 'c' },
    runs: { least: 2, most: 6, apartMs: 1000 },
    patterns: [{ must: 'not-appear', text: 'nan', regex: true, ignoreCase: false, turn: 'last' }],
    compare: {
      stdout: false,
      ignore: ['letter-case'],
      numbers: { absolute: 0.5, relative: 0 },
      checker: { file: 'cases/game/judge.ts', name: 'fair' },
    },
  });
});

test('anchors, aliases and merges work', async () => {
  const { cases } = await load({
    'play.yaml': `cases:
  - &first { id: one, weight: 2, input: &grid "#1#" }
  - { id: two, <<: *first, input: [*grid, x] }`,
  });
  expect(cases.map(({ id, weight, test }) => [id, weight, test.input])).toEqual([
    ['play/one', 2, '#1#\n'],
    ['play/two', 2, '#1#\nx\n'],
  ]);
});

test('orders case files by code point, adds pairs, and leaves other YAML alone', async () => {
  const { cases, rubric } = await load({
    'Z.yml': 'pairs: io',
    'play-on.yaml': oneCase('needs: play/*'),
    '_notes.yaml': ': [',
    'io/data.yaml': ': [',
    'io/9.in': '9',
    'io/9.out': 'nine',
    'io/10.in': '',
    'io/10.out': '',
  });
  expect(rubric[0].cases).toEqual(['Z/10', 'Z/9', 'play/one', 'play-on/one']);
  expect(cases[1].test).toMatchObject({ input: '9', output: 'nine', typing: 'at-once' });
  expect(cases[3].needs).toEqual(['play/one']);
});

test("a file's default needs may lie in that file, and a needed case may be in no criterion", async () => {
  const { cases } = await load({
    'assignment.yaml': assignmentYaml.replace('"**"', 'play/c'),
    'play.yaml': 'needs: [a, b]\ncases: [{ id: a }, { id: b }, { id: c }]',
  });
  expect(cases.map(({ needs }) => needs)).toEqual([[], [], ['play/a', 'play/b']]);
});

test('gathers the files of a build', async () => {
  const assignment = await load({
    'assignment.yaml': `files: [pieces/King.cpp, "*.java", { path: main.cpp, match: "*Prog5.cpp", optional: true }]
provided: starter/pieces/King.h
programs:
  main:
    toolchains:
      - { when: "*.cpp", cpp: { sources: [pieces/*.cpp, main.cpp, drivers/d.cpp], flags: -Wall } }
      - { when: "*.java", build: javac *.java, run: java -cp . Main }
      - { run: "A=1 ./a | cat\\n" }
    staffFiles: drivers/*.h
    standIns: pieces/King.cpp
    reference: { run: [node, game.ts] }
rubric:
  - { id: a, points: 33.3, cases: play/one }
  - { id: b, points: 33.3, manual: true, needs: a }
  - { id: c, points: 33.4, manual: yes, needs: { criteria: [a, b], percent: 60 } }`,
    'starter/pieces/King.h': 'h',
    'starter/.DS_Store': '',
    'solution/pieces/King.cpp': 'king',
    'solution/King.o': '',
    'solution/game': '\x7fELF\0',
    'drivers/d.cpp': 'd',
    'drivers/d.h': 'dh',
  });
  expect(assignment.files[2]).toEqual({ path: 'main.cpp', match: '*Prog5.cpp', optional: true });
  expect([assignment.provided, assignment.starter]).toEqual([{ 'pieces/King.h': 'h' }, { 'pieces/King.h': 'h' }]);
  expect(assignment.solution).toEqual({ 'pieces/King.cpp': 'king' });
  const { toolchains, staffFiles, standIns, reference } = assignment.programs.main;
  expect(toolchains.slice(1)).toEqual([
    { when: '*.java', kind: 'commands', build: [['sh', '-c', 'javac *.java']], run: ['java', '-cp', '.', 'Main'] },
    { kind: 'commands', build: [], run: ['sh', '-c', 'A=1 ./a | cat "$@"', 'sh'] },
  ]);
  expect([staffFiles, standIns]).toEqual([{ 'drivers/d.cpp': 'd', 'drivers/d.h': 'dh' }, assignment.solution]);
  expect(reference).toEqual({ kind: 'command', build: [], run: ['node', 'game.ts'], files: { 'game.ts': '' } });
  expect(assignment.rubric.map(({ needs }) => needs)).toEqual([
    undefined,
    { criteria: ['a'], percent: 0 },
    { criteria: ['a', 'b'], percent: 60 },
  ]);
});

describe('files saved another way', () => {
  const clean = {
    'assignment.yaml': `${assignmentYaml}provided: starter/a.h\n`,
    'play.yaml': oneCase('input:\n  - |\n    ü\n    b\n  - file: in.txt\nfiles: { b.txt: { file: in.txt } }\n'),
    'in.txt': 'é\ny\n',
    'starter/a.h': 'int a;\n',
  };
  const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['UTF-16', utf16],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ])('%s loads the same', async (_, save) => {
    const saved = Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, save(text)]));
    expect(await load(saved)).toEqual(await load(clean));
  });

  test.each(['89504e470d0a1a0a0000', 'fffe00000d0a', 'fffe0d0a01'])('the binary file %s is untouched', async (hex) => {
    const found = await testOf('input: { file: b }\nfiles: { b: { file: b } }', { b: Buffer.from(hex, 'hex') });
    expect([found.input, found.files.b].map((text) => encodeText(text).toString('hex'))).toEqual([hex, hex]);
  });
});

test('finds the course and its assignments', async () => {
  const root = await course({});
  expect(await findCourse(join(root, 'reference/game'))).toBe(root);
  expect(await findCourse(join(root, 'cases'), '..')).toBe(root);
  await expect(findCourse(root, 'cases')).rejects.toThrow(`Did you mean --course ${root}?`);
  await expect(findCourse(await scratch(), 'absent')).rejects.toThrow('There is no folder');
  expect(await listAssignments(root)).toEqual(['game']);
  for (const name of ['gmae', 'cases/game/']) {
    await expect(loadAssignment(root, name)).rejects.toThrow('Did you mean "game"?');
  }
});

test('loads the samples, and no other submission', async () => {
  const sample = (text) => ({ '../../submissions/game/right/sample.yaml': text, '../../submissions/game/up/a.c': '' });
  const root = await course(sample('about: Right.\nscore: 84.5\ncriteria: { play: 84.5 }'));
  expect(await loadSamples(root, 'game')).toEqual([
    {
      id: 'right',
      folder: join(root, 'submissions/game/right'),
      about: 'Right.',
      score: 84.5,
      criteria: { play: 84.5 },
      place: { file: 'submissions/game/right/sample.yaml', line: 2, column: 8 },
    },
  ]);
  const misspelt = await course(sample('score: 1\ncriteria: { paly: 1 }'));
  await expect(loadSamples(misspelt, 'game')).rejects.toThrow(/2:13: .*\n.*Did you mean "play"/);
});
