import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { javascriptNotation, showValue } from '../../../calls/notation.ts';
import { callLab } from '../../../case-kinds/call/labs.fixture.js';
import { lab } from '../../../testing/lab.ts';
import { lacks } from '../../../testing/system.ts';
import { dialects } from './dialect.ts';

const is = (call, equals) => ({ call, equals });
const strict = ['-Wall', '-Wextra', '-Wconversion', '-pedantic-errors', '-Werror'];

/** Each row is a case's calls, and a pattern for its summary unless it passes. */
async function expectRows(language, build, files, rows, more = {}) {
  const course = await callLab(
    language,
    rows.map(([calls]) => ({ calls: [calls].flat() })),
    { programs: { main: { [language]: build } }, ...more },
  );
  const { verdicts, summaries } = await course.check(files);
  expect(verdicts.map((verdict, at) => (verdict === 'passed' ? verdict : summaries[at]))).toEqual(
    rows.map(([, pattern]) => (pattern ? expect.stringMatching(pattern) : 'passed')),
  );
}

const source = `#include <stdexcept>
#include <string>
#include <vector>
#include <memory>
#define T 3
using namespace std;
int declared(int n);
int usesDeclared(int n) { return declared(n); }
int scale(int n, int by = 2);
int scale(int n, int by) { return n * by; }
string kind(int) { return "int"; }
string kind(double) { return "double"; }
string kind(const string &) { return "string"; }
template <typename V> V larger(V a, V b) { return a < b ? b : a; }
template <class V> V half(V a) { return a / 2; }
namespace lab { static short narrow(short n) { return n; } int use() { return narrow(1); } }
int odd(int (*f)(int)) { return f(1); }
void twice(int xs[], int n) { while (n--) xs[n] *= 2; }
#if 0
int gone() { return 1; }
#endif
struct Empty : runtime_error { Empty() : runtime_error{"empty"} {} };
void fail(int n) { if (n) throw n; throw "text"; }
struct Point { int x, y; };
Point mirror(const Point &p) { return {p.y, p.x}; }
int sumX(vector<Point> all) { int sum = 0; for (auto &p : all) sum += p.x; return sum; }
class Shape {
public:
  virtual ~Shape() {}
  virtual int area() const = 0;
  int doubled() const { return 2 * area(); }
  bool operator<(const Shape &other) const { return area() < other.area(); }
};
class Square final : public Shape {
  int side = 0;
  int secret() { return side; }
public:
  typedef int Length;
  explicit Square(Length side) : side{side} {}
  int area() const override { return side * side; }
  void later();
};
int areaOf(const Shape &shape) { return shape.area(); }
unique_ptr<Shape> make(int side) { return unique_ptr<Shape>(new Square(side)); }
template <class V> class Stack {
  vector<V> items;
public:
  void push(const V &item) { items.push_back(item); }
  V top() const { if (items.empty()) throw Empty(); return items.back(); }
};
int main() { return declared(1); }
`;

describe.each(['g++', 'clang++'])('%s', (compiler) => {
  it.skipIf(lacks(compiler))('calls what a student may write, and charges the rest only where it is met', () =>
    expectRows(
      'cpp',
      { sources: 'lab.cpp', flags: ['-std=c++11', ...strict] },
      source,
      [
        [is('declared(1)', '1'), /`declared\(int\)` is declared but never defined/],
        [is('usesDeclared(1)', '1'), /`declared\(int\)` is declared but never defined/],
        [[is('scale(4)', '8'), is('scale(4, 3)', '12')]],
        [is('scale(1, 2, 3)', '1'), /takes 1 to 2 arguments, and is given 3/],
        [is('scale("4")', '8'), /takes an integer where it is given a string/],
        [is('scale(1.5)', '3'), /takes an integer where it is given 1.5/],
        [[is('kind(1)', '"int"'), is('kind(1.5)', '"double"'), is('kind("a")', '"string"')]],
        [[is('larger(1, 2)', '2'), is('larger(1, 2.5)', '2.5'), is('larger("a", "b")', '"b"'), is('half(5)', '2')]],
        [is('narrow(-32768)', '-32768')],
        [is('narrow(32768)', '32768'), /too small where it is given 32768/],
        [is('odd(1)', '1'), /another type where it is given 1/],
        [['xs = [1, 2]', 'twice(xs, 2)', is('xs', '[2, 4]')]],
        [is('gone()', '1'), /There is no function `gone`/],
        [
          [
            { call: 'fail(1)', throws: true },
            { call: 'fail(0)', throws: { message: 'text' } },
          ],
        ],
        [['p = new Point(1, 2)', is('mirror(p).x', '2'), is('sumX([p, mirror(p)])', '3')]],
        [['s = new Square(3)', is('s.doubled()', '18'), is('areaOf(s)', '9'), is('make(2).area()', '4')]],
        [is('new Square(3).secret()', '3'), /it is private/],
        [is('new Square(3).later()', '3'), /never defined/],
        [is('new Square(3).aera()', '9'), /no method `aera`.*nearest is `area`/],
        [['s = new Stack()', 's.push("a")', is('s.top()', '"a"')]],
        [['s = new Stack()', { call: 's.top()', throws: { type: 'EmptyError', message: 'empty' } }]],
        [['s = new Stack()', { call: 's.top()', throws: { type: 'runtime_error' } }]],
      ],
      { compiler },
    ),
  );
});

it.skipIf(lacks('g++'))("explains an error in the student's own code at its line", () =>
  expectRows('cpp', { sources: 'lab.cpp' }, 'int one() {\n  return 1\n}\n', [[is('one()', '1'), /semicolon/]]),
);

it.skipIf(lacks('g++'))('calls across a header and several sources, each with a main', async () => {
  const calls = ['c = new Counter()', 'bump(c)', is('c.count()', '1')];
  const course = await lab(
    {
      files: ['lab.h', 'counter.cpp', 'lab.cpp'],
      programs: { main: { cpp: { sources: ['lab.cpp', 'counter.cpp'] } } },
    },
    [{ calls }, { calls: [is('new Pet().legs()', '4')] }],
  );
  const { verdicts, summaries } = await course.check({
    'lab.h':
      '#pragma once\r\nclass Counter { int n = 0; public: void add(); int count() const; };\r\nstruct Pet { virtual int legs(); };',
    'counter.cpp':
      '#include "lab.h"\nvoid Counter::add() { n++; }\nint Counter::count() const { return n; }\nint main() {}',
    'lab.cpp':
      '\ufeff#include "lab.h"\n#define int long long\nvoid bump(Counter &c) { c.add(); }\nsigned main() {} // end',
  });
  expect(verdicts, summaries.join()).toEqual(['passed', 'wrong-output']);
  expect(summaries[1]).toMatch(/a virtual function is declared but never defined/);
});

it.skipIf(lacks('g++'))('lets no case see a file that another has written', () =>
  expectRows(
    'c',
    { sources: 'lab.c' },
    '#include <stdio.h>\nint seen(void) { int was = fopen("mark", "r") != 0; fclose(fopen("mark", "w")); return was; }',
    [[[is('seen()', '0'), is('seen()', '1')]], [is('seen()', '0')]],
  ),
);

it.skipIf(lacks('g++'))('builds after a repair', async () => {
  const course = await callLab('cpp', [{ calls: [is('most()', '2147483647')] }], { repairs: { missingInclude: 2 } });
  expect((await course.check('int most() { return INT_MAX; }')).earned).toBe(98);
});

const integer = (bits, isSigned) =>
  fc
    .bigInt(isSigned ? -(2n ** (bits - 1n)) : 0n, 2n ** (isSigned ? bits - 1n : bits) - 1n)
    .map((n) => ({ int: String(n) }));
const real = (numbers) => numbers.map((x) => ({ float: Object.is(x, -0) ? '-0' : String(x) }));
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' }));
const cText = text.map((each) => each.replaceAll('\0', ''));
const int = integer(32n, true);
const keyed = (items) => fc.uniqueArray(items, { selector: (each) => JSON.stringify(each[0]) });
const plain = {
  'signed char': integer(8n, true),
  'unsigned short': integer(16n, false),
  int,
  'long long': integer(64n, true),
  'unsigned long long': integer(64n, false),
  double: real(fc.double()),
  float: real(fc.float()),
  bool: fc.boolean(),
  char: fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 1 }).filter((each) => each !== '\0'),
  'const char *': fc.option(cText),
  'char *': cText,
};
const types = {
  c: plain,
  cpp: {
    ...plain,
    'const string &': text,
    string_view: text,
    'vector<bool>': fc.array(fc.boolean()),
    'vector<deque<int>> &': fc.array(fc.array(int)),
    'list<optional<string>>': fc.array(fc.option(text)),
    'array<int, 2>': fc.tuple(int, int),
    'tuple<int, string, pair<bool, double>>': fc.tuple(int, text, fc.tuple(fc.boolean(), plain.double)),
    'map<string, vector<int>>': keyed(fc.tuple(text, fc.array(int))).map((map) => ({ map })),
    'unordered_map<int, bool>': keyed(fc.tuple(int, fc.boolean())).map((map) => ({ map })),
    'set<string>': fc.uniqueArray(text).map((set) => ({ set })),
    'unordered_set<int>': fc.uniqueArray(int, { selector: (each) => each.int }).map((set) => ({ set })),
  },
};
const headers = 'array deque list map optional set string tuple unordered_map unordered_set vector'.split(' ');
const preamble = {
  c: '#include <stdbool.h>\n',
  cpp: `${headers.map((name) => `#include <${name}>\n`).join('')}using namespace std;\n`,
};

it.skipIf(lacks('g++')).each(['cpp', 'c'])('%s returns values of each type unchanged', (language) => {
  const all = Object.entries(types[language]);
  const rows = all.map(([, values], at) => [
    fc.sample(values, { seed: 17, numRuns: 25 }).map((value) => {
      const shown = showValue(value, javascriptNotation);
      return is(`same${at}(${shown})`, shown);
    }),
  ]);
  const functions = all.map(([type], at) => `${type} same${at}(${type} x) { return x; }\n`);
  const flags = [language === 'c' ? '-std=c99' : '-std=c++17', ...strict];
  return expectRows(language, { sources: `lab.${language}`, flags }, preamble[language] + functions.join(''), rows);
});

it.skipIf(lacks('gcc'))('serves C', () =>
  expectRows(
    'c',
    { sources: 'lab.c', flags: ['-std=c89', ...strict] },
    `int later(int);
void shout(char s[]) { for (; *s; s++) *s = (char)(*s - 32); }
unsigned add_one(const unsigned n) { return n + 1; }
int first(int *xs) { return *xs; }
int main(void) { return later(1); }
`,
    [
      [['s = "ab"', 'shout(s)', is('s', '"AB"')]],
      [is('addOne(1)', '2')],
      [is('addOne(-1)', '0'), /unsigned integer where it is given -1/],
      [is('later(1)', '1'), /never defined/],
      [is('first(1)', '1'), /a type that this call cannot use/],
    ],
  ),
);

it('refuses what no signature could take', () => {
  expect(dialects.cpp.refuses({ int: String(2n ** 64n) })).toMatch(/64 bits/);
  expect(dialects.cpp.refuses(['a', true, 'b', 'c', 'd'])).toMatch(/one type/);
  expect(dialects.cpp.refuses(['a', true])).toBeUndefined();
  expect(dialects.c.refuses([])).toMatch(/only numbers/);
});
