import { expect, test } from 'vitest';
import { assignmentWith, evidenceIn, ruleOf } from './rules.fixture.js';
import { validateRules } from './validate-rules.ts';

const load = async (rule, files, starter) => {
  const { rules } = await assignmentWith(rule, { files, starter });
  await validateRules(rules);
  return rules[0];
};

test.each([
  ['a.cpp', 'void f() { xs.sort(); }'],
  ['a.py', 'xs.sort()'],
  ['a.java', 'class A { void f() { xs.sort(); } }'],
  ['a.js', 'xs.sort()'],
  ['a.ts', 'xs!.sort<A>()'],
])('one rule reads whichever language was used: %s', async (path, code) => {
  const check = ruleOf('forbid: sort', { files: ['*.{cpp,py,java,js,ts}'] });
  expect((await check({ [path]: code })).findings).toMatchObject([{ place: { column: code.indexOf('sort') + 1 } }]);
});

test('JavaScript and TypeScript in one submission each have their grammar', async () => {
  const check = ruleOf('query: { forbid: "(while_statement) @found" }', { files: ['*.js', '*.ts'] });
  const { findings } = await check({ 'a.js': 'while (a) {}', 'b.ts': 'let a: 1; while (a) {}' });
  expect(findings.map(({ place, unsure }) => [place.file, unsure])).toEqual([
    ['a.js', undefined],
    ['b.ts', undefined],
  ]);
});

test.each([
  ['forbidInclude: math', 'No import of math'],
  ['forbid: { import: math, construct: loop }', 'No import of math or loop'],
  ['noGlobals: true', 'No global variables, except constants'],
])('%s is titled for Python', async (rule, title) => {
  expect((await load(rule, ['*.py'])).title).toBe(title);
});

test('advice is in the language of the file, and a line is charged once', async () => {
  expect((await evidenceIn('a.py', 'headerComment: name', 'x = 1')).findings[0].sentence).toContain('`# Name: ...`');
  for (const rule of ['forbidInclude: math', 'forbid: { import: math }']) {
    expect((await evidenceIn('a.py', rule, 'from math import e, pi')).findings).toHaveLength(1);
  }
});

test.each([
  ['member: { class: A, name: f, access: private }', ['*.py'], 'means nothing in Python'],
  ['forbid: cin.get', ['main.cpp'], 'not a name in C or C++'],
  ['forbid: { import: math, inside: f }', ['*.py'], 'whole file'],
  ['query: { forbid: "(lambda) @a" }', ['*.{py,java}'], 'query for Java'],
  ['query: { forbid: "(type_annotation) @a" }', ['*.js'], 'query for JavaScript'],
])('refuses %s on %s', async (rule, files, message) => {
  await expect(load(rule, files)).rejects.toThrow(message);
});

test.each([
  ['query: { forbid: "(type_annotation) @a" }', ['*.ts']],
  ['query: { forbid: "(goto_statement) @a" }', ['*.{cpp,h}']],
])('takes %s on %s', async (rule, files) => {
  expect((await load(rule, files)).check.kind).toBe('query');
});

test.each([
  ['noExtraMethods: A', 'import sys\nclass A:\n  def f(self): return 1', 'class A:\n  def g(self): pass'],
  ['sameIncludes: true', 'import sys as s', 'import sys, os'],
])('%s compares with the starter', async (rule, right, wrong) => {
  const check = ruleOf(rule, { files: ['a.py'], starter: { 'a.py': 'import sys\nclass A:\n  def f(self): pass' } });
  expect((await check({ 'a.py': right })).verdict).toBe('passed');
  expect((await check({ 'a.py': wrong })).verdict).toBe('failed');
});
