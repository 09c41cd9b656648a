import { expect, test } from 'vitest';
import { mistakesIn, oneCase } from './small-course.fixture.js';

const either = '{ toolchains: [{ when: main.c, c: { sources: main.c } }, { when: main.py, run: python3 main.py }] }';
const mistakes = (files, program, rest, keys = '') =>
  mistakesIn({
    'assignment.yaml': `files: ${files}\nprograms: { main: ${program} }\n${rest}\nrubric: { id: a, points: 100, cases: "**" }`,
    'play.yaml': oneCase(keys || 'output: x'),
  });

test.each([
  ['main.c', '{ build: make, run: ./main }', 'sanitize: true', '"sanitize" needs'],
  ['main.py', '{ run: python3 main.py }', 'sanitize: true', '"sanitize" needs'],
  [
    '[main.c, Makefile]',
    '{ toolchains: [{ when: Makefile, build: make, run: ./a }, { c: { sources: main.c } }] }',
    'sanitize: true',
    '"sanitize" needs',
  ],
  ['"*.rb"', '{ run: ruby main.rb }', 'rules: { id: r, noGlobals: true }', 'so all work'],
  ['"*"', '{ run: ruby main.rb }', 'rules: { id: r, forbid: eval }', 'so all work'],
  [
    '[main.c, "*.rb"]',
    '{ c: { sources: main.c } }',
    'rules: { id: r, docComments: true, in: a.rb }',
    'needs C, C++, Python',
  ],
  [
    '[main.c, main.rb]',
    either.replaceAll('.py', '.rb'),
    'rules: { id: r, noGlobals: true }',
    'another of the languages',
  ],
  ['main.py', '{ run: python3 main.py }', 'rules: { id: r, noWarnings: true }', 'a build that compiles'],
  ['[main.c, main.py]', either, 'rules: { id: r, noWarnings: true }', 'another of the languages'],
])('refuses %s, %s, %s', async (files, program, rest, message) => {
  expect(await mistakes(files, program, rest)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['[main.c, main.py]', either, 'sanitize: true\nrules: { id: r, noGlobals: true, in: main.c }'],
  ['[main.c, main.py]', either, 'rules: { id: r, noGlobals: true }'],
  ['"*.{c,h}"', '{ build: make, run: ./main }', 'rules: [{ id: r, noGlobals: true }, { id: w, noWarnings: true }]'],
  [
    '"*.java"',
    '{ build: javac Main.java, run: java Main }',
    'rules: [{ id: w, noWarnings: true }, { id: o, oneCopy: true }]',
  ],
])('takes %s, %s, %s', async (files, program, rest) => {
  expect(await mistakes(files, program, rest)).toEqual([]);
});

test('refuses a case that some work could not be judged on', async () => {
  expect(await mistakes('[main.c, main.py]', either, '', 'compile: { code: x, message: No. }')).toEqual([
    expect.stringContaining('"compile" needs'),
  ]);
  expect(
    await mistakes(
      'main.c',
      '{ c: { sources: main.c }, reference: game.ts }',
      '',
      'output: x\ncompare: { files: a.txt }',
    ),
  ).toEqual([expect.stringContaining('no files to compare with')]);
});
