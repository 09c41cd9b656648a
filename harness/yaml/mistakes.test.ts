import { expect, test } from 'vitest';
import { assignmentYaml, mistakesIn, oneCase } from '../assignment/small-course.fixture.js';

const edit = (from, to, files = {}) => ({ 'assignment.yaml': assignmentYaml.replace(from, to), ...files });
const add = (text, files = {}) => ({ 'assignment.yaml': assignmentYaml + text, ...files });
const keys = (text, files = {}) => ({ 'play.yaml': oneCase(text), ...files });
const play = (text) => ({ 'play.yaml': text });

test.each([
  ['a misspelt key', keys('inptu: 1'), /^play.yaml:3:5 "inptu" .* Did you mean "input"\?/],
  ['a misspelt required key', edit('points', 'pionts'), /:7:17 .* Did you mean "points"/],
  ['a misspelt rubric', edit('rubric', 'rubrik'), /:6:1 .* Did you mean "rubric"/],
  ['a misspelt list of cases', play('case: [{ id: one }]'), /:1:1 .* Did you mean "cases"/],
  ['a misspelt reference', edit('reference', 'refrence'), /Did you mean "reference"/],
  ['a misspelt build', edit('cpp:', 'ccp:'), /Did you mean "cpp"/],
  ['a misspelt pattern', keys('expect: { contain: a }'), /Did you mean "contains"/],
  ['a misspelt key in a union', keys('input: [{ repaet: 2, lines: a }]'), /:3:15 .* Did you mean "repeat"/],
  ['a misspelt choice', keys('compare: { ignore: whitespace }'), /Did you mean "white-space"/],
  ['a misspelt word for a number', keys('exit: anny'), /Did you mean "any"/],
  ['a misspelt program', keys('program: mian'), /:3:14 .* Did you mean "main"/],
  ['a misspelt case', edit('"**"', 'play/onne'), /:7:37 .* Did you mean "play\/one"/],
  ['a misspelt glob', edit('"**"', 'paly/*'), /matches no case. Did you mean "play\/\*"/],
  ['a file for its cases', edit('"**"', 'play'), /Did you mean "play\/\*"/],
  ['a misspelt criterion', add('  - { id: b, points: 0, manual: true, needs: paly }'), /Did you mean "play"/],
  ['a misspelt file', keys('input: { file: Grid.txt }', { 'grid.txt': '' }), /Did you mean "grid.txt"/],
  ['a misspelt source', edit('sources: main', 'sources: mian'), /:4:21 .* Did you mean "main.cpp"/],
  ['a source glob with no file', edit('sources: main.cpp', 'sources: "*.c"'), /matches no student file/],
  ['a missing reference', edit('game.ts', 'gone.ts'), /no file "gone.ts" in reference\/game/],
  ['a missing key', edit(' points: 100,', ''), /:7:5 "points" is missing/],
  ['a key with no value', keys('input:'), /:3:\d+ "input" has no value/],
  ['a case in no criterion', edit('"**"', 'play/*', { 'b.yaml': oneCase('') }), /^b.yaml:2:5 .* no criterion/],
  ['a criterion with no case', add('  - { id: b, points: 0 }'), /:8:5 .* has no case/],
  ['a manual criterion with cases', edit('100,', '100, manual: true,'), /cannot have cases/],
  ['a missed total', edit('100', '99.9'), /add up to 99.9, not 100. Add 0.1,/],
  ['points that are no number', edit('100', 'all'), /"all" is not a number/],
  ['two cases of one id', play('cases:\n- id: a\n- id: A'), /:3:7 There is already a case "a", on line 2/],
  ['two criteria of one id', add('  - { id: play, points: 0, manual: true }'), /already a criterion/],
  ['a key given twice', keys('input: a\ninput: b'), /:4:5 "input" is given twice/],
  ['an unsafe id', play('cases: { id: ../a }'), /cannot be an id/],
  [
    'a cycle of cases',
    play('cases: [{ id: a, needs: b }, { id: b, needs: a }]'),
    /play\/a needs play\/b needs play\/a/,
  ],
  ['a cycle of criteria', edit('100,', '100, needs: play,'), /play needs play/],
  ['nothing to compare with', edit('    reference: game.ts\n', ''), /^play.yaml:2:5 .* has no reference/],
  ['a path that climbs', keys('input: { file: a/../../b }'), /leads out of its folder/],
  ['a working file that climbs', keys('files: { /etc/a: b }'), /leads out of its folder/],
  ['a missing stand-in', edit('game.ts', 'game.ts\n    standIns: main.cpp'), /missing from solution/],
  ['a provided student file', add('provided: starter/main.cpp', { 'starter/main.cpp': '' }), /both taken/],
  ['two builds', edit('game.ts', 'game.ts\n    run: a'), /"cpp" and "run" cannot stand together/],
  ['a bad regular expression', keys('expect: { matches: "a(" }'), /:3:24 .* unterminated group/],
  ['two tests in a pattern', keys('expect: { contains: a, lacks: b }'), /exactly one of/],
  ['runs without a checker', keys('runs: 3'), /:3:11 Only a checker/],
  ['a turn without turns', keys('typing: at-once\nexpect: { contains: a, turn: 0 }'), /:4:13 .* has no turns/],
  ['a turn after the last', keys('input: a\nexpect: { contains: a, turn: 2 }'), /no turn 2/],
  ['input for a compile case', keys('input: a\ncompile: { code: b, message: c }'), /would be ignored/],
  ['half a pair', { ...play('pairs: io'), 'io/a.in': '' }, /io\/a.in has no a.out/],
  ['a limit with no unit', keys('limits: { cpu: 2 }'), /such as 500ms or 2s/],
  ['a newer format', play('formatVersion: 2\nnovelty: 1'), /:1:16 .* Upgrade gradecase/],
  ['a tab', play('cases:\n\t- id: a\n\t  input: b'), /:2:1 .* with a tab/],
  ['an unquoted glob', edit('files: main.cpp', 'files: [main.cpp, *.java]'), /:1:19 .* "\*.java"/],
  ['a colon in text', keys('hint: Print: this'), /:3:11 .* in quotes/],
  ['a colon in a line of input', keys('input:\n  - say: this'), /:4:9 .* in quotes/],
  ['a comma in braces', keys('expect: { contains: Hello, world }'), /:3:32 .* a comma ends/],
  ['text read as a tag', keys('input: !quit'), /for a tag/],
  ['text read as an anchor', keys('input: &a b'), /as an anchor/],
  ['an alias within its anchor', keys('args: &a [*a]'), /no anchor &a is complete/],
  ['an absurd count', keys('input: { repeat: 1e12, lines: a }'), /too large/],
  ['an absurd size', keys(`input: { repeat: 1e6, lines: ${'a'.repeat(99)} }`), /96MB of input/],
  ['another encoding', play(Buffer.from(oneCase('input: é'), 'latin1')), /:3:12 .* UTF-8/],
  ['a Markdown fence', play(`\`\`\`yaml\n${oneCase('')}\`\`\`\n`), /:1:1 .* Markdown fence/],
  ['a no-break space after a key', keys('hint:\u00a0a\ninput: b'), /:3:5 .* no-break space/],
  ['no-break spaces for indentation', play('cases:\n  - id: a\n\u00a0\u00a0  input: b'), /:3:1 .* no-break space/],
  ['an empty file', play(''), /is empty/],
])('%s is one mistake', async (_, files, expected) => {
  expect(await mistakesIn(files)).toEqual([expect.stringMatching(expected)]);
});

test('mistakes of shape hide no cross-check, and all come sorted by place', async () => {
  const found = await mistakesIn({
    'assignment.yaml': `${assignmentYaml.replace('100', '90').replace('"**"', '[play/*, broken/x]')}titel: A`,
    'broken.yaml': 'cases: [',
    'extra.yaml': oneCase(''),
    'play.yaml': 'cases:\n  - { id: a, weight: x, input: { file: gone } }\n  - { id: b, hnit: a, program: other }',
  });
  expect(found.map((mistake) => mistake.split(' ')[0])).toEqual([
    'assignment.yaml:7:3',
    'assignment.yaml:8:1',
    'broken.yaml:1:9',
    'extra.yaml:2:5',
    'play.yaml:2:22',
    'play.yaml:2:40',
    'play.yaml:3:14',
    'play.yaml:3:32',
  ]);
});

test('case files are checked even when assignment.yaml is beyond reading', async () => {
  const found = await mistakesIn({ 'assignment.yaml': 'files: [', ...keys('input: { file: gone }') });
  expect(found.map((mistake) => mistake.split(':')[0])).toEqual(['assignment.yaml', 'play.yaml']);
});
