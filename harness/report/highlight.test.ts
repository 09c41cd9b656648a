import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight, withHighlighting } from './highlight.ts';

await withHighlighting(() => ['a.c', 'a.java', 'a.js', 'a.ts', 'a.py'].map((path) => highlight(path, '')));

const marked = (path, text) =>
  highlight(path, text).map((line) => line.map(({ kind, text }) => (kind ? `[${kind} ${text}]` : text)).join(''));

test('tells comments, strings and code apart across lines', () => {
  const source = `\ufeff#include <map>\r\n\tint n = 1'000; /* "if\r\n*/ f("// \\"", '"', R"(a"b)"); // it's\r\n`;
  expect(marked('a.cpp', source)).toEqual([
    '[directive #include] [string <map>]',
    `\t[keyword int] n = [number 1'000]; [comment /* "if]`,
    `[comment */] f([string "// \\""], [string '"'], [string R"(a"b)"]); [comment // it's]`,
  ]);
  expect(marked('a.c', '#define U "a//b" // c')).toEqual(['[directive #define] U "a//b" [comment // c]']);
  expect(marked('a.py', 'if a // 2: # b')).toEqual(['[keyword if] a // [number 2]: [comment # b]']);
  expect(marked('A.java', 'boolean b = f(1.5, "é", null);')).toEqual([
    '[keyword boolean] b = f([number 1.5], [string "é"], [keyword null]);',
  ]);
  expect(marked('a.js', 'const s = 1; // a')).toEqual(['[keyword const] s = [number 1]; [comment // a]']);
  expect(marked('a.ts', 'let s: string = `a`;')).toEqual(['[keyword let] s: [keyword string] = [string `a`];']);
  expect(marked('notes.txt', 'if\x1b\u202e\udcff é')).toEqual(['if[control ‹ESC›‹U+202E›‹0xFF›] é']);
});

test('loses no text and no line, whatever is left open', () => {
  const source = fc
    .array(fc.constantFrom(...'"\'`\\\n\t#1 é', '/*', '*/', '//', 'R"(', '"""', 'int'))
    .map((each) => `${each.join('')}x`);
  fc.assert(
    fc.property(source, fc.constantFrom('a.c', 'a.java', 'a.js', 'a.py'), (text, path) => {
      expect(highlight(path, text).map((line) => line.map((token) => token.text).join(''))).toEqual(text.split('\n'));
    }),
    { seed: 9, numRuns: 300 },
  );
});
