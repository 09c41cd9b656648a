import { describe, expect, test } from 'vitest';
import { byVerdict, ruleOf } from './rules.fixture.js';

const header = { starter: { 'Game.h': 'class Game { public: Game(int n); void print(); };' }, provided: ['Game.h'] };

describe.each([
  [
    'usesClass: true',
    {
      passed: [
        'class Board { int cells[9]; }; int main() { Board b; }',
        'struct Board { void draw(); }; int main() { auto b = new Board(); }',
        'class Board { int n; } board;',
        'class Cell { int n; }; class Board { Cell c; }; int main() { vector<Board> all; }',
        'template <class T> class Box { T t; }; int main() { Box<int> b; }',
      ],
      failed: [
        '// class Board { int n; };\nint main() { Game g(1); }',
        'template <class T> T f(T t); enum class E { A }; int main() { E e; }',
        'class Board; class Board { Board(); ~Board(); Board* next; }; Board::Board() { Board* b; } Board::~Board() {} int main() {}',
        'class Cell { int n; }; class Board { Cell c; }; int main() {}',
      ],
      unsure: [
        'struct Cell { int n; }; int main() { Cell c; }',
        'class Empty {}; int main() { Empty e; }',
        'int main() { class A { int n; }; A a; }',
      ],
    },
  ],
  ['usesClass: Game', { passed: ['int main() { Game g(1); }'], failed: ['Game::Game(int n) {} int main() {}'] }],
  [
    'member: { class: King, name: canMove, access: public, const: true, override: true }',
    {
      passed: [
        'class King : public Piece { public: bool canMove(const int& r, const vector<vector<Piece*>>& b) const override; };',
        'struct King : Piece { virtual auto canMove(int) const noexcept -> bool override final { return a\n } };',
        'namespace chess { class King { public: bool canMove(); bool canMove(int) const override; }; }',
      ],
      failed: [
        'class King : public Piece { bool canMove(int) const override; };',
        'class King { public: const bool canMove(const int r) override; };',
        'class King { public: bool canMove(int) const; // override\n };',
        'class King { public: class Inner { public: bool canMove() const override; }; };',
        'class King { public: int n; }; bool King::canMove() const override {}',
        'class King; class Queen { public: bool canMove() const override; };',
      ],
      unsure: [
        '#define OVERRIDE override\nclass King { public: bool canMove() const OVERRIDE; };',
        'class King { public:\n#ifdef X\nbool canMove() const override;\n#endif\n};',
        'class King { public: bool canMove(int override; };',
      ],
    },
  ],
  [
    'member: { class: Piece, name: canMove, pure: true }',
    {
      passed: ['class Piece { virtual bool canMove(int) const = 0; };', 'class Piece { virtual bool canMove()=0; };'],
      failed: ['class Piece { virtual bool canMove(int r = 0) const; };', 'class Piece { int canMove = 0; };'],
    },
  ],
  [
    'member: { class: Piece, name: moved_, access: private, const: false }',
    {
      passed: [
        'class Piece { bool up_, moved_ = false; };',
        'class Piece { public: Piece(); private /* ours */ : bool moved_; };',
      ],
      failed: [
        'class Piece { protected: bool moved_; };',
        'struct Piece { bool moved_; };',
        'class Piece { const bool moved_; };',
      ],
    },
  ],
  [
    'noExtraMethods: Game',
    {
      passed: [
        'Game::Game(int size) {} void Game::print(void) {} static int helper() {} struct Other { void f() {} };',
      ],
      failed: [
        'bool Game::isFree(int r) {}',
        'void Game::print(int n) {}',
        'Game::~Game() {}',
        'class Game { void more(); };',
      ],
    },
  ],
])('%s', (rule, table) => {
  const check = ruleOf(rule, header);
  test.each(byVerdict(table))('%s: %j', async (verdict, code) => {
    expect(await check(code)).toMatchObject({ verdict });
  });
});

test('a finding says what to write', async () => {
  const check = ruleOf('member: { class: King, name: canMove, const: true, override: true }');
  const said = async (code) => (await check(code)).findings.map(({ sentence }) => sentence);
  expect(await said('class King { bool canMove() override; };')).toEqual([
    '`King::canMove` must be const. Write `const` after its parameters.',
  ]);
  expect(await said('class King { bool canmove(); };')).toEqual([
    'The class `King` does not declare `canMove`. It has `canmove`: check the spelling.',
  ]);
});
