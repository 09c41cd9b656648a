import { describe, expect, test } from 'vitest';
import { byVerdict, ruleOf } from './rules.fixture.js';

const header = {
  starter: { 'Game.h': 'class Game { void print(); int steps(); void move(); };' },
  provided: ['Game.h'],
};

describe.each([
  [
    'forbid: cin',
    {
      passed: [
        'void f() { cout << "cin"; /* cin */ int cinema; } // cin >> x',
        'using std::cin; using std::cout, std::cin;',
        'void f() {\n#if 0\n cin >> x;\n#endif\n auto s = R"x(\n)" cin )x"; }',
        'int add(int a, int cin) { return a + cin; }',
        '#define READ(x) cin >> x\nvoid f() {}',
      ],
      failed: [
        'void f() { cin >> x; }',
        'void f() { std::cin.get(); }',
        'void f() { getline(cin, line); }',
        'istream& in = cin;',
        'void f() { auto& cin = std::cin; }',
        'void f() { int cin; } void g() { cin >> x; }',
        "void f() { char q = '\"'; cin >> x; }",
      ],
      unsure: [
        '#define READ(x) cin >> x\n#define ASK READ(n)\nvoid f() { ASK; }',
        '#define LOG(x)\nvoid f() { LOG(cin >> x); }',
        '#define JOIN(a, b) a##b\nvoid f() { JOIN(c, in) >> x; }',
        'void f() {\n#ifdef DEBUG\n cin.get();\n#endif\n}',
        'void f() { cout << y\n cin >> x; }',
      ],
    },
  ],
  [
    'forbid: { name: cout, outside: print }',
    {
      passed: [
        'using std::cout;\nvoid Game::print() { for (;;) { cout << 1; } [] { std::cout << 2; }(); }',
        'void Game::move() { /* cout << "here"; */ }\nvoid Game::print() { cout << 1; cout << 2 }',
      ],
      failed: [
        'void Game::print() {} void Game::move() { cout << "Hit!"; }',
        'Game::Game() { cout << 1; }',
        'void printRow() { cout << 1; } void Game::print() { printRow(); } void Game::move() { printRow(); }',
        'int Game::steps() { cout << 1; } void Game::print() { steps(); }',
      ],
      unsure: [
        'void row(); void Game::print() { row(); } void cell() { cout << 1; } void row() { cell(); }',
        'void Game::print() { if (a) } cout << 1; }',
      ],
    },
  ],
  [
    'forbid: { call: [std::sort, system] }',
    {
      passed: ['void f() { int system = 1; items.sort(); mine::sort(a); }', 'void f(bool sort) { if (sort) {} }'],
      failed: ['void f() { sort(a, b); }', 'void f() { std::sort<int*>(a, b); }', 'void f() { ::system("cls"); }'],
      unsure: ['void sort(int a[]) {} void f() { sort(a); }'],
    },
  ],
  [
    'forbid: [goto, main, vector]',
    {
      passed: ['#include <vector>\nint mainly;'],
      failed: ['void f() { a: goto a; }', 'int main() {}', 'vector<int> f();'],
    },
  ],
  [
    'forbid: { call: print, inside: Game::move }',
    { passed: ['void move() { print(); }'], failed: ['void Game::move() { this->print(); }'] },
  ],
  [
    'require: { call: srand }',
    {
      passed: ['int main() { srand(time(0)); }', 'int main() { std::srand(1); }'],
      failed: [
        '',
        'int main() { /* srand(1); */ puts("srand()"); }',
        'void srand(int);',
        '#if 0\nvoid f() { srand(1); }\n#endif',
      ],
      unsure: ['#define SEED srand(1)\nint main() { SEED; }'],
    },
  ],
  [
    'require: { call: solve, inside: solve }',
    {
      passed: ['int solve(int n) { return n ? solve(n - 1) : 0; }'],
      failed: ['int solve(int n) { return n; } int main() { solve(1); }'],
      unsure: ['int step() { return solve(1); } int solve(int n) { return step(); }'],
    },
  ],
  [
    'requireInclude: Game.h',
    {
      passed: ['#include "Game.h"', '  #  include<Game.h> // ours', '#include "./Game.h"'],
      failed: [
        '// #include "Game.h"',
        '#include "MyGame.h"',
        '#include "Game.cpp"',
        '#if 0\n#include "Game.h"\n#endif',
      ],
      unsure: ['#ifdef X\n#include "Game.h"\n#endif', '#include HEADER'],
    },
  ],
  [
    'forbidInclude: [Board.hpp, <algorithm>, time.h]',
    {
      passed: ['/*\n#include <algorithm>\n*/', '#include "ChessBoard.hpp"\n#include <sys/time.h>'],
      failed: ['#include "../Board.hpp"', '#include "..\\Board.hpp"', 'int main() {\n/* x */ #include <algorithm>\n'],
      unsure: ['#include <bits/stdc++.h>'],
    },
  ],
  [
    'query: { forbid: "[(do_statement) (preproc_def)] @found", message: No do loops or macros. }',
    {
      passed: ['void f() { while (a) {} /* do {} while (a); */ }', '#if 0\n#define N 1\n#endif'],
      failed: ['void f() { do {} while (a); }', '#define N 1'],
      unsure: ['#ifdef X\nvoid f() { do {} while (a); }\n#endif', 'void f() { int x = ; }'],
    },
  ],
  [
    'query: { require: "(for_range_loop) @found" }',
    {
      passed: ['void f() { for (int x : xs) {} }'],
      failed: ['void f() { for (;;) {} }'],
      unsure: ['void f() { for (int x : ) }'],
    },
  ],
])('%s', (rule, table) => {
  const check = ruleOf(rule, header);
  test.each(byVerdict(table))('%s: %j', async (verdict, code) => {
    expect(await check(code)).toMatchObject({ verdict });
  });
});

test('only the files named are searched', async () => {
  const check = ruleOf('forbid: cin, in: Game.cpp', { files: ['src/Game.cpp', 'main.cpp'] });
  const reads = 'void f() { cin >> x; }';
  expect((await check({ 'src/Game.cpp': '', 'main.cpp': reads })).verdict).toBe('passed');
  expect((await check({ 'src/Game.cpp': reads })).verdict).toBe('failed');
});
