import { describe, expect, it } from 'vitest';
import { tools } from '../languages/c-cpp/syntax/tools.ts';
import { loadParser } from '../languages/parser.ts';
import { mutantsOf } from './plant.ts';

const parser = await loadParser('tree-sitter-cpp');
const changes = (source, starter) => mutantsOf(tools, parser, source, starter).map(({ from, to }) => `${from} → ${to}`);
const lines = (body) => mutantsOf(tools, parser, `int f() {\n${body}\n}`).map(({ becomes }) => becomes);

describe('mutantsOf', () => {
  it.each([
    ['return a < b;', ['return a <= b;']],
    ['return a >= b;', ['return a > b;']],
    ['return a == b;', ['return a != b;']],
    [
      'return a || b || c;',
      ['return b || c;', 'return a || c;', 'return a && b || c;', 'return a || b;', 'return a || b && c;'],
    ],
    ['return a and not b;', ['return not b;', 'return a;', 'return a or not b;', 'return a and  b;']],
    ['return!done;', ['return done;']],
    ['return true;', ['return false;']],
    ['return 0;', ['return 1;']],
    ['return 10UL;', ['return 11UL;', 'return 9UL;']],
    ['return -1;', ['return -2;', 'return 0;']],
    ['return 2.5f;', ['return 3.5f;', 'return 1.5f;']],
    ["return 'a';", ["return 'b';"]],
    ['return a+-b;', ['return a- -b;', 'return a+ +b;']],
    ['i++;', [';', 'i--;']],
    ['sum += x;', [';', 'sum -= x;']],
    ['while (a) if (b) break; else continue;', ['while (a) if (b) ; else continue;', 'while (a) if (b) break; else ;']],
    ['if (a) return b;', ['if (a) ;']],
  ])('changes %s', (body, expected) => {
    expect(lines(body)).toEqual(expected);
  });

  it.each([
    'return 0x1F | 017;',
    'vector<vector<int>> grid; int *p = &a; return a << b >> c;',
    'string s = name + "1 < 2 && true"; // a < b',
    '/* i++; */ static_assert(1 < 2, "");',
    '#if 0\ni++;\n#endif',
    '#ifdef DEBUG\ncout << 1;\n#endif',
  ])('leaves %s alone', (body) => {
    expect(lines(body)).toEqual([]);
  });

  it('changes a #define, within an include guard too', () => {
    const header = '#ifndef A_H\n#define A_H\n#define SIZE 8 // rows\n#endif\n';
    expect(mutantsOf(tools, parser, header).map(({ becomes }) => becomes)).toEqual([
      '#define SIZE 9 // rows',
      '#define SIZE 7 // rows',
    ]);
  });

  it("passes over the starter's lines, however they are spaced or commented", () => {
    const starter = 'int f(int a) {\n  if (a<0) return 0;\n  // YOUR CODE HERE\n}\n';
    const solution = 'int f(int a) {\n\tif (a < 0) return 0; // Given.\n\n\treturn a > b;\n}\n';
    expect(changes(solution, starter)).toEqual(['> → >=']);
    expect(changes(starter, starter)).toEqual([]);
  });

  it("does not take a nested line for the stub's", () => {
    const solution = 'int f() {\n  if (a) {\n    return 0;\n  }\n  return 0;\n}\n';
    expect(mutantsOf(tools, parser, solution, 'int f() {\n  return 0;\n}\n').map(({ line }) => line)).toEqual([3, 3]);
  });

  it('gives the place in characters, and keeps every other byte', () => {
    const source = '// 😀\r\nbool f() { /* é😀 \udcff */ return a < b; }\r\n';
    expect(mutantsOf(tools, parser, source)).toMatchObject([{ line: 2, column: 32, text: source.replace('<', '<=') }]);
  });
});
