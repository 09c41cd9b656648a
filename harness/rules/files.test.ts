import { describe, expect, test } from 'vitest';
import { byVerdict, ruleOf } from './rules.fixture.js';

const top = '#include <vector>\n#include "Piece.hpp"\nKing::King() : Piece("A KING") {}\n';
const given = `${top}// YOUR CODE HERE\n`;

describe.each([
  [
    'unchanged: { above: YOUR CODE HERE }',
    {
      passed: [
        `${given}int f();`,
        `// Mine\n${given.replaceAll('\n', '\r\n\r\n').replace(' : ', '\t:')}`,
        `${top}int f();`,
      ],
      failed: [
        given.replace('A KING', 'AKING'),
        `${top}int f();\n// YOUR CODE HERE`,
        given.replace('King::', '// King::'),
        '// YOUR CODE HERE',
        '',
      ],
    },
  ],
  ['unchanged: true', { passed: [`\ufeff${given}\n\n`], failed: [`${given}int f();`, '#include <vector>'] }],
  [
    'sameIncludes: true',
    {
      passed: ['#include "Piece.hpp"\n#include<vector> // mine\n// #include <cmath>'],
      failed: [`${given}#include <cmath>`, given.replace('#include <vector>', '// #include <vector>')],
      unsure: [`${given}#ifdef DEBUG\n#include <iostream>\n#endif`],
    },
  ],
])('%s', (rule, table) => {
  const check = ruleOf(rule, { starter: { 'main.cpp': given } });
  test.each(byVerdict(table))('%s: %j', async (verdict, code) => {
    expect(await check(code)).toMatchObject({ verdict });
  });
});

test('an added line is called that, and a changed one is shown as it was', async () => {
  const check = ruleOf('unchanged: true', { starter: { 'main.cpp': 'int a;\nint b;\n' } });
  const said = async (code) => (await check(code)).findings[0].sentence;
  expect(await said('int a;\nbool c;\nint b;')).toBe('This file must not be changed, but this was added.');
  expect(await said('int a;\nbool b;')).toContain('the file that you were given has `int b;`');
});

describe('the upload', () => {
  const zip = (name, format = 'zip') => ({ kind: 'archive', name, format });
  const named = ruleOf('named: { file: "{id}Prog5.cpp", zip: "{id}Prog5.zip" }', {
    files: [{ path: 'main.cpp', match: '*.cpp' }],
  });

  test.each([
    ['passed', 'a/oneProg5.cpp', 'one', zip('oneProg5.zip')],
    ['passed', 'OneProg5.cpp', 'one', zip('ONEProg5.zip')],
    ['passed', 'oneProg5.cpp', 'one', { ...zip('oneProg5-1.zip'), likelyName: 'oneProg5.zip' }],
    ['passed', 'one-1Prog5.cpp', 'one-1', { ...zip('one-1Prog5.zip'), likelyName: 'oneProg5.zip' }],
    ['unsure', 'oneProg5.cpp', 'one', zip('oneProg5(1).zip')],
    ['failed', 'oneProg5(1).cpp', 'one', zip('oneProg5.zip')],
    ['failed', 'oneprog5.cpp', 'one', zip('oneProg5.zip')],
    ['failed', 'twoProg5.cpp', 'one', zip('oneProg5.zip')],
    ['failed', 'oneProg5.cpp', 'one', zip('oneProg5.cpp.zip')],
    ['failed', 'oneProg5.cpp', 'one', zip('oneProg5.zip', 'rar')],
    ['failed', 'oneProg5.cpp', 'one', { kind: 'loose' }],
    ['failed', 'main.cpp', 'one', undefined],
    ['not-applicable', 'oneProg5.cpp', 'one', undefined],
    ['not-applicable', 'main.cpp', undefined, zip('work.zip')],
  ])('a name from the id is %s for %s by %s in %j', async (verdict, origin, studentId, packaging) => {
    const evidence = await named('', { origins: { 'main.cpp': origin }, studentId, packaging });
    expect(evidence.verdict).toBe(verdict);
    expect(evidence.reason !== undefined).toBe(verdict === 'not-applicable');
  });

  test.each([
    ['passed', 'exactNames', { origins: { 'main.cpp': 'work/main.cpp' } }],
    ['failed', 'exactNames', { origins: { 'main.cpp': 'Main.cpp' } }],
    ['failed', 'exactNames', { origins: { 'main.cpp': 'main.cpp.txt' } }],
    ['failed', 'exactNames', { origins: { 'main.cpp': 'main(1).cpp' }, packaging: zip('a.zip') }],
    ['unsure', 'exactNames', { origins: { 'main.cpp': 'main(1).cpp' }, packaging: { kind: 'loose' } }],
    ['passed', 'realZip', { packaging: zip('a.zip') }],
    ['failed', 'realZip', { packaging: zip('a.zip', 'rar') }],
    ['not-applicable', 'realZip', {}],
    ['passed', 'oneCopy', {}],
    ['failed', 'oneCopy', { copies: { 'main.cpp': ['main.cpp', 'old/main.cpp'] } }],
  ])('%s: %s with %j', async (verdict, key, upload) => {
    expect((await ruleOf(`${key}: true`)('', upload)).verdict).toBe(verdict);
  });
});

describe('a file that was not handed in', () => {
  const setting = { files: ['a.cpp', 'b.cpp', { path: 'c.cpp', optional: true }], starter: { 'b.cpp': '' } };

  test.each([
    'noGlobals: true',
    'forbid: cin',
    'require: cin',
    'usesClass: true',
    'unchanged: true',
    'oneCopy: true',
    'noWarnings: true, in: b.cpp',
  ])('earns nothing and is no breach of %s', async (rule) => {
    expect(await ruleOf(rule, setting)({ 'a.cpp': '' })).toMatchObject({
      verdict: 'failed',
      findings: [{ sentence: 'b.cpp was not handed in.', missing: true }],
    });
  });

  test('does not matter where it is optional, or the thing sought is in another', async () => {
    expect((await ruleOf('noGlobals: true', setting)({ 'a.cpp': '', 'b.cpp': '' })).verdict).toBe('passed');
    expect((await ruleOf('member: { class: A, name: n }', setting)({ 'a.cpp': 'class A { int n; };' })).verdict).toBe(
      'passed',
    );
  });

  test('under a glob, is told from work in another language', async () => {
    const check = ruleOf('noGlobals: true', { files: ['*.{cpp,rb}'] });
    expect((await check({})).verdict).toBe('failed');
    expect((await check({ 'a.rb': 'n = 1' })).verdict).toBe('not-applicable');
    expect((await check({ 'a.rb': '', 'b.cpp': 'int n;' })).verdict).toBe('failed');
  });
});
