import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { defaultBuildLimits } from '../model/limits.ts';
import { lacks, scratch } from '../testing/system.ts';
import { explainSnippet } from './c-cpp/build.ts';
import { explainBuildFailure } from './explain-build.ts';
import { buildContext } from './program-build.ts';

const header = `struct Shape {
  virtual int area(const int& scale) const = 0;
  int getSide() const { return side; }
private:
  int side;
};
struct Square : Shape {
  int area(const int& scale) const override;
  int calls;
};
`;
const source = `#include "shape.h"
int Square::area(const int& scale) const { return getSide() * scale; }
`;

/** Compiles one file of a tree in which the student's files have had `from` replaced with `to`. */
async function compile(compiler, path, [from, to], staffCode = '') {
  const tree = {
    'shape.h': { owner: 'student', origin: 'hw/shape.h', content: header.replace(from, to) },
    'shape.cpp': { owner: 'student', origin: 'hw/shape.cpp', content: source.replace(from, to) },
    'driver.cpp': { owner: 'staff', content: `#include "shape.h"\n${staffCode}\n` },
  };
  const cwd = await scratch(Object.fromEntries(Object.entries(tree).map(([name, { content }]) => [name, content])));
  const options = { cwd, reject: false, env: { LC_ALL: 'C' } };
  const { stderr, exitCode } = await execa(compiler, ['-std=c++17', '-fsyntax-only', path], options);
  return { tree, outcome: { key: '', made: {}, log: stderr, ending: { kind: 'exited', status: exitCode } } };
}

for (const compiler of ['g++', 'clang++']) {
  describe.skipIf(lacks(compiler))(compiler, () => {
    it.each([
      ['virtual in a definition', 'int Square::', 'virtual int Square::', /cpp .* line 2: `virtual` and `override`/],
      ['override in a definition', 'scale) const {', 'scale) const override {', /line 2: `virtual` and `override`/],
      ['an override by value', 'const int& scale) const o', 'int scale) const o', /h .* line 8: .*marked `override`/],
      ['an override without const', 'const override', 'override', /line 8: .*marked `override`/],
      ['an override of nothing', 'virtual int area', 'virtual int size', /line 8: .*has no virtual function/],
      ['another return type', '  int area', '  bool area', /line 8: .*same return type/],
      ['= 0 without virtual', 'virtual ', '', /line 2: only a virtual function can end with `= 0`/],
      ['a definition without const', 'scale) const {', 'scale) {', /line 2: the class declares nothing like/],
      ['a definition without its class', 'Square::area', 'area', /line 2: this function is not part of any class/],
      ['a declaration with its class', '  int area', '  int Square::area', /line 8: .*without the class's name/],
      ['a private member', 'getSide() *', 'side *', /line 2: `.*side` is not public/],
      ['an accessor without const', 'getSide() const', 'getSide()', /line 2: a function that is not `const`/],
      ['a change in a const function', 'return getSide', 'calls++; return getSide', /line 2: .*cannot change its/],
    ])('explains %s in a sentence', async (_, from, to, sentence) => {
      const { outcome, tree } = await compile(compiler, 'shape.cpp', [from, to]);
      const { summary } = explainBuildFailure(outcome, tree, defaultBuildLimits);
      expect(summary).toMatch(/^hw\/shape/);
      expect(summary).toMatch(sentence);
    });

    it("gives a driver's static_assert in its author's words alone", async () => {
      const code = 'static_assert(!__is_abstract(Square), "Square\'s `area` must be: const");';
      const { outcome, tree } = await compile(compiler, 'driver.cpp', ['const override', ''], code);
      const explanation = explainBuildFailure(outcome, tree, defaultBuildLimits);
      expect(explanation.summary).toBe("Square's `area` must be: const.");
      expect(explanation.quoted).toBeUndefined();
    });

    it("gives a compile-only case's message, unless the student's header is broken", async () => {
      const test = { kind: 'compile', code: 'int f(const Shape& s) { return s.getSide(); }', message: 'Add\nconst.' };
      const summaryWith = async (edit) => {
        const { outcome, tree } = await compile(compiler, 'driver.cpp', edit, test.code);
        return explainSnippet(outcome, test.message, buildContext(tree, [], { limits: defaultBuildLimits })).explanation
          .summary;
      };
      expect(await summaryWith(['getSide() const', 'getSide()'])).toBe('Add const.');
      expect(await summaryWith(['int calls;', 'int calls'])).toMatch(/^hw\/shape.h .* a semicolon is missing/);
    });
  });
}
