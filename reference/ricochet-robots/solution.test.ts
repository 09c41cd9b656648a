// @module-tag sweep
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import fc from 'fast-check';
import { runReference } from 'gradecase';
import { expect, test } from 'vitest';
import { lacks, onPath, scratch } from '../../harness/testing/system.ts';
import play from './game.ts';
import { games } from './random-inputs.ts';

const solution = fileURLToPath(new URL('../../cases/ricochet-robots/solution', import.meta.url));
const compiler = ['g++', 'clang++', 'c++'].find(onPath);

// Runs main once for each board and input, all in one process. A NUL ends each of those, and each output.
const batch = `
#include <sstream>
#define main runOnce
#include "staffProg5.cpp"
#undef main
int main() {
  istream inputs(cin.rdbuf());
  for (string board, input; getline(inputs, board, '\\0') && getline(inputs, input, '\\0');) {
    ofstream("board.txt") << board;
    stringbuf one(input);
    cin.rdbuf(&one);
    if (runOnce() != 0) return 1;
    cout << '\\0';
  }
}`;

/** What students may answer as they please, but the two staff programs answer alike. */
const strayLines = fc.constantFrom('', '', '', 'x\n', 'X\n', '5u\n', '1q\n', '\n', 's\n0 A\n', '2');
const untidyGames = fc.tuple(games, strayLines, fc.nat(30)).map(([{ input, files }, stray, at]) => {
  const lines = input.split(/(?<=\n)/);
  // Before the goal is chosen, a stray line could turn a later r into random mode.
  return { files, input: lines.toSpliced(at + 2, 0, stray).join('') };
});

test.skipIf(lacks('a C++ compiler', compiler !== undefined))(
  'the staff solution agrees with the reference on 2,000 random games',
  async () => {
    const cwd = await scratch({ 'batch.cpp': batch });
    const flags = ['-std=c++17', '-Wall', '-Werror', '-D_GLIBCXX_ASSERTIONS', `-I${solution}`];
    await execa(compiler, [...flags, 'batch.cpp', '-o', 'batch'], { cwd });

    const played = fc.sample(untidyGames, { seed: 141, numRuns: 2000, unbiased: true });
    const input = played.map((game) => `${game.files['board.txt']}\0${game.input}\0`).join('');
    const outputs = (await execa(join(cwd, 'batch'), { cwd, input, maxBuffer: 2 ** 28 })).stdout.split('\0');
    for (const [index, game] of played.entries()) {
      const { stdout } = runReference(play, { ...game, typing: 'at-once' });
      expect(outputs[index], `${game.files['board.txt']}${game.input}`).toBe(stdout);
    }

    const count = (isSeen) => outputs.filter(isSeen).length;
    expect(count((output) => output.includes('Congratulations'))).toBeGreaterThan(300);
    expect(count((output) => output.includes('\n30. Please'))).toBeGreaterThan(100);
    expect(count((output) => output.includes('A move is a robot, 1 to 4'))).toBeGreaterThan(100);
  },
);
