import { expect, test } from 'vitest';
import { byVerdict, ruleOf } from './rules.fixture.js';

const noGlobals = ruleOf('noGlobals: true');

test.each(
  byVerdict({
    passed: [
      '',
      '#include <iostream>\nusing namespace std;\nusing std::cout;\nint main() { int x = 0; static int calls; }',
      'const int N = 8; int const M = 2, K = 3; constexpr double PI = 3.14; static const string ROWS[2] = {"a", "b"};',
      'const char* const NAME = "x"; int* const P = nullptr; constexpr const char* Q = "q"; const char T[] = "t";',
      'const int N = 1; const int& R = N; const vector<int> V(N); const vector<vector<int>> W{{1}};',
      'void draw(int); int size(); bool ok(string s); int* find(int a[], int n); int f(string); int g(Board&, Car*);',
      'struct Board {}; int score(Board); Board make(Board, Board); ostream& operator<<(ostream&, const Board&);',
      'int area(Shape); int area(Shape s) { return 1; }',
      'typedef int Cell; using Row = vector<int>; enum Colour { RED }; enum class E : int { A }; class Later; ;',
      'typedef const int Fixed; Fixed a = 1; using Name = const char* const; Name b = "b";',
      'struct Car { int row = 0; static const int MOST = 10; static int count(); }; const int Car::MOST;',
      'extern int elsewhere; extern "C" int other; extern "C" { int f(int); } static_assert(true, "x");',
      'template <class T> T most(T a, T b); template <class T> constexpr T zero = 0; namespace fs = std::filesystem;',
      '// int a;\n/* int b; */ const char* const S = "int c;";\n#if 0\nint d; it\'s {\n#endif\n#define N 5 /* x */ + 1',
      '#if 1\n#else\nint a;\n#endif\n#define DEBUG 0\n#if DEBUG && defined(X)\nint b;\n#endif\n#ifndef DEBUG\nint c;\n#endif',
      '// a comment that goes on \\\nint a;',
      'int main() { int x = 1\n int y; cout << x }',
      'Game::Game(int n) : size{n}, turn(0) {} Game::~Game() {} int Game::turn() const { int t; return t; }',
      'class A { operator bool() const; friend void f(A); }; A::operator bool() const { return true; }',
    ],
    failed: [
      'int count;',
      'static int count = 0;',
      'string grid[8];',
      'char* name;',
      'int x(5);',
      'int x{5};',
      'vector<const int*> v;',
      'const int N = 3; vector<int> cells(N);',
      '#define N 3\nvector<int> cells(N);',
      'const int N = 3, M = 2; vector<int> cells(N * M);',
      'enum { N = 3 }; vector<int> cells(N);',
      'ifstream in("board.txt");',
      'int (*handler)(int);',
      'namespace game { namespace { int n; } }',
      'namespace game { extern int n; } int game::n = 1;',
      'extern int n = 1;',
      'extern "C" { int n; }',
      'struct Car { int row; } cars[10];',
      'struct { int row; } car;',
      'int f(), n;',
      'auto twice = [](int n) { return 2 * n; };',
      'const char* name = "a"; void f() { name = "b"; }',
      'typedef const char* Name; int n;',
      '#define ll long long\nll total;',
      '#ifndef GAME_H\n// the game\n#define GAME_H\nint n;\n#endif',
      '#if !defined(GAME_H)\n#define GAME_H\nint n;\n#endif',
      '#if 0\n#if 1\n#endif\n#else\nint n;\n#endif',
      "const int BIG = 1'000; int n; // isn't const",
      'int n;\nint main() { int x = 1\n }',
      'int main() {}\nint n;',
      'int n; int f(a, b) int a; int b; { return a + b; }',
      'int f(a, b) int a, b; { return a + b; } int n;',
    ],
    unsure: [
      'const char* NAME = "x";',
      'class Car { static int count; }; int Car::count = 0;',
      'int best(INT_MAX);',
      '#ifdef _WIN32\nint n;\n#endif',
      '#if VERSION > 2\n#else\nint n;\n#endif',
      '#define FIXED const\nFIXED int n = 1;',
      '#define DECLARE(n) int n\nDECLARE(count);',
      'void f() { if (a) } int local; }',
      'void f() { if (a) { \n void g() {} int n;',
      'int n\nint main() {}',
      'int f(a) int a; { return a; }',
      'int f(a, b, c)\nint a, b; /* sizes */\nchar *c; // text\n{ return a + b; }\nint main() {}',
      'main(argc, argv) int argc; char **argv; { return 0; }',
      'char *g(s, n) register char *s; unsigned n; { return s; }',
      'void h(s, n, m, f) struct S *s; long n; double m[]; int (*f)(); { int q; }',
    ],
  }),
)('%s: %j', async (verdict, code) => {
  expect(await noGlobals(code)).toMatchObject({ verdict });
});

test('each variable is one finding, and a static member is not named twice', async () => {
  const { findings } = await noGlobals('int a, *b;\nstruct S { static int c; };\nint S::c;');
  expect(findings.map(({ place, unsure }) => [place.line, place.column, unsure])).toEqual([
    [1, 5, undefined],
    [1, 9, undefined],
    [2, 23, true],
  ]);
});

test('a constant in a provided header tells a variable from a prototype', async () => {
  const rule = ruleOf('noGlobals: true', {
    starter: { 'a.h': 'const int N = 2; class T; int ours;' },
    provided: ['a.h'],
  });
  expect((await rule('vector<int> v(N);')).verdict).toBe('failed');
  expect((await rule('vector<int> v(T);')).verdict).toBe('passed');
});
