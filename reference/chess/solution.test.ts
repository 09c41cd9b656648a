// @module-tag sweep
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import fc from 'fast-check';
import { runReference } from 'gradecase';
import { beforeAll, describe, expect, test } from 'vitest';
import { lacks, onPath, scratch } from '../../harness/testing/system.ts';
import { bishop, chessPiece, king, queen } from './driver.ts';
import { chessPieceTests, pieceTests, positionCommands } from './random-inputs.ts';

const cases = fileURLToPath(new URL('../../cases/chess', import.meta.url));
const compiler = ['g++', 'clang++', 'c++'].find(onPath);
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 235, numRuns, unbiased: true });
const including = (...paths) => paths.map((path) => `#include "${path}"\n`).join('');

describe.skipIf(lacks('a C++ compiler', compiler !== undefined))('the staff solution', () => {
  let cwd;
  const compile = (...args) =>
    execa(compiler, ['-std=c++17', '-Wall', '-Werror', '-D_GLIBCXX_ASSERTIONS', ...args], { cwd });

  // The whole starter with the solution laid over it, as one source, to spare the compiler the standard headers.
  beforeAll(async () => {
    const pieces = ['ChessPiece', 'Pawn', 'Rook', 'Knight', 'Bishop', 'Queen', 'King'];
    cwd = await scratch({ 'all.cpp': including('ChessBoard.cpp', ...pieces.map((name) => `pieces/${name}.cpp`)) });
    for (const folder of ['starter', 'solution', 'driver']) await cp(join(cases, folder), cwd, { recursive: true });
    await compile('-c', 'all.cpp', 'driver.cpp');
  });

  /** Gives all that the reference printed. */
  async function expectAgreement(subject, reference, inputs) {
    await compile(`${subject}-subject.cpp`, 'all.o', 'driver.o', '-o', subject);
    const all = [];
    for (const input of inputs) {
      const { stdout } = await execa(join(cwd, subject), { input, stripFinalNewline: false });
      const expected = runReference(reference, { input, typing: 'at-once' }).stdout;
      const [printed, wanted] = [stdout, expected].map((text) => text.split(/^(?=\w \w+, F friend)/m));
      for (const [index, answer] of wanted.entries()) expect(printed[index]).toBe(answer);
      expect(printed).toHaveLength(wanted.length);
      all.push(expected);
    }
    return all.join('');
  }

  test.each([
    ['king', king],
    ['bishop', bishop],
    ['queen', queen],
  ])('agrees with the reference on 2,000 random positions of the %s', async (subject, reference) => {
    const inputs = [`${sample(positionCommands, 2000).join('\n')}\nend\n`, ...sample(pieceTests, 10)];
    const printed = await expectAgreement(subject, reference, inputs);
    for (const seen of ['*E', '.F', '.E', '-1 |', 'board) returned true', 'allows some', 'size()']) {
      expect(printed.includes(seen), `some position shows ${seen}`).toBe(true);
    }
  });

  test('agrees with the reference on ChessPiece itself', async () => {
    const printed = await expectAgreement('base', chessPiece, sample(chessPieceTests, 40));
    for (const seen of ['hasMoved() returned true', 'hasMoved() returned false', 'getRow() returned -1']) {
      expect(printed.includes(seen), `some test shows ${seen}`).toBe(true);
    }
  });

  test("completes the starter's own program", async () => {
    await compile('main.cpp', 'all.o', '-o', 'main');
    const { stdout } = await execa(join(cwd, 'main'));
    expect(stdout.match(/true|false/g)).toEqual(['false', 'true', 'true']);
    expect(stdout).toContain('4 . . . . . . . Q');
  });
});
