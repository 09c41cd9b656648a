import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Tree } from 'web-tree-sitter';
import { loadParser } from '../languages/parser.ts';
import { decodeText } from '../model/text.ts';
import { RuleChecker } from './rule-checker.ts';
import { assignmentWith, ruleOf, submissionOf } from './rules.fixture.js';
import { validateRules } from './validate-rules.ts';

const noGlobals = ruleOf('noGlobals: true');
const source = '// é\n\t/* 棋😀 */ int count;\n';

test.each([
  ['UTF-8', Buffer.from(source)],
  ['CRLF and a mark', Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(source.replaceAll('\n', '\r'))],
  ['UTF-16LE', Buffer.from(`\ufeff${source}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${source}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(source, 'utf16le')],
])("a finding is at the student's path, line and column in %s", async (_, bytes) => {
  const { findings } = await noGlobals(decodeText(bytes), { origins: { 'main.cpp': 'work/Main.cpp' } });
  expect(findings).toMatchObject([
    { place: { file: 'work/Main.cpp', line: 2, column: 15 }, sourceLine: ' /* 棋😀 */ int count;' },
  ]);
});

test('bytes that are not text are drawn', async () => {
  const { findings } = await noGlobals(decodeText(Buffer.from('/* \xe9\x1b */ int n;', 'latin1')));
  expect(findings).toMatchObject([{ place: { column: 14 }, sourceLine: '/* ‹0xE9›‹ESC› */ int n;' }]);
});

test('findings are capped, and the rest counted', async () => {
  const { findings, more } = await noGlobals(Array.from({ length: 50 }, (_, n) => `int v${n};`).join('\n'));
  expect([findings.length, more]).toEqual([20, 30]);
});

test('a file that is too long to parse is neither passed nor failed', async () => {
  expect((await noGlobals(`${' '.repeat(600_000)}int n;`)).verdict).toBe('unsure');
});

const everyCheck = [
  'noGlobals: true',
  'forbid: { name: a, outside: f }',
  'require: { call: f, inside: A::f }',
  'usesClass: true',
  'member: { class: A, name: f, const: true, access: public }',
  'docComments: true',
  'headerComment: [name, id, email]',
  'forbidInclude: a',
];

test('no jumble of code makes a check throw', async () => {
  const checker = new RuleChecker(await assignmentWith(everyCheck));
  const pieces =
    'class A{|struct |int |const |typedef |using |a|f|A|::|(|)|{|}|};|;|*|&|=|,|<|>|~|"|\'|\\|\n|\n#if |\n#else\n|\n#endif\n|\n#define |\n#include |/*|//| |0|public:|int f(){|\udcff'.split(
      '|',
    );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), async (parts) => {
      const found = await checker.check(submissionOf(parts.join('')), { key: '' });
      expect(Object.keys(found)).toHaveLength(everyCheck.length);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a file is parsed once and freed, and evidence that still holds is reused without parsing', async () => {
  const parse = vi.spyOn(await loadParser('tree-sitter-cpp'), 'parse');
  const free = vi.spyOn(Tree.prototype, 'delete');
  const checkerOf = async (rules) => new RuleChecker(await assignmentWith(rules));
  const submission = submissionOf('int a;');
  const earlier = await (await checkerOf(everyCheck)).check(submission, { key: '' });
  expect([parse.mock.calls.length, free.mock.calls.length]).toEqual([1, 1]);

  const reweighted = await checkerOf(everyCheck.map((rule) => `${rule}, deduct: 2`));
  const again = await reweighted.check(submission, { key: '' }, earlier);
  for (const id of Object.keys(earlier)) expect(again[id]).toBe(earlier[id]);
  expect(parse).toHaveBeenCalledTimes(1);

  expect((await reweighted.check(submissionOf('const int a = 1;'), { key: '' }, earlier)).r0.verdict).toBe('passed');
  expect((await (await checkerOf('forbid: b')).check(submission, { key: '' }, earlier)).r0.verdict).toBe('passed');
  expect(Object.keys(await reweighted.check(submission, { key: '' }, {}, ['r1']))).toEqual(['r1']);
});

test.each([
  ['title: Nothing', /checks nothing/],
  ['noGlobals: true, forbid: cin', /both "noGlobals" and "forbid"/],
  ['noGlobal: true', /Did you mean "noGlobals"/],
  ['noGlobals: false', /can only be true/],
  ['id: deadline, noGlobals: true', /kept for the policy/],
  [['id: a, noGlobals: true', 'id: a, oneCopy: true'], /already a rule "a"/],
  ['forbid: cin, in: mian.cpp', /Did you mean "main.cpp"/],
  ['forbid: cin, in: notes.txt', /not C, C\+\+, Python/],
  ['forbid: cin, in: a.h', /is provided/],
  ['forbid: "system()"', /is not a name/],
  ['forbid: { outside: print }', /nothing to forbid/],
  ['unchanged: true, in: main.cpp', /no starter\/main.cpp/],
  ['unchanged: { above: HERE }', /line that says "HERE"/],
  ['named: "{netid}.cpp"', /Only \{id\}/],
  ['named: "{id}.cpp"', /Only one file/],
  ['noGlobals: true, deduct: { each: 2, atMost: 1 }', /less than "each"/],
  ['query: { forbid: "(goto_statment) @a" }', /Bad node name 'goto_statment'/],
  ['query: { forbid: "(goto_statement)" }', /captures nothing/],
  ['query: { forbid: "((identifier) @a (#equals? @a b))" }', /unknown predicate/],
  ['noExtraMethods: Gane', /Did you mean "Game"/],
])("%j is the author's mistake, at its line", async (rules, message) => {
  const setting = { files: ['main.cpp', 'notes.txt'], starter: { 'a.h': 'class Game {};' }, provided: ['a.h'] };
  const error = await assignmentWith(rules, setting)
    .then((assignment) => validateRules(assignment.rules))
    .catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.diagnostics).toMatchObject([
    { place: { file: 'cases/a/assignment.yaml', line: 5 + [rules].flat().length } },
  ]);
});

test('a title is worded from the check', async () => {
  const { rules } = await assignmentWith([
    'forbid: { name: cout, outside: print }, in: main.cpp',
    'member: { class: [King, Queen], name: canMove, const: true, override: true }',
    'named: { file: "{id}Prog5.cpp", zip: "{id}Prog5.zip" }',
  ]);
  expect(rules.map(({ title }) => title)).toEqual([
    'No cout in main.cpp outside print()',
    'King and Queen declare canMove, const and marked override',
    'Handed in as <your id>Prog5.cpp in <your id>Prog5.zip',
  ]);
});
