// @module-tag sweep
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import fc from 'fast-check';
import { runReference } from 'gradecase';
import { describe, expect, test } from 'vitest';
import { lacks, onPath, scratch } from '../../harness/testing/system.ts';
import drive from './driver.ts';
import play from './game.ts';
import { driverCommands, games } from './random-inputs.ts';

const cases = fileURLToPath(new URL('../../cases/rush-hour', import.meta.url));
const compiler = ['g++', 'clang++', 'c++'].find(onPath);

// Runs a program's main once for each input, all in one process. A NUL ends each input and each output.
const batch = `
#include <iostream>
#include <sstream>
#define main runOnce
#include PROGRAM
#undef main
#include "solution/RushHour.cpp"
int main() {
  std::istream inputs(std::cin.rdbuf());
  for (std::string input; std::getline(inputs, input, '\\0');) {
    std::stringbuf one(input);
    std::cin.rdbuf(&one);
    if (runOnce() != 0) return 1;
    std::cout << '\\0';
  }
}`;

async function compile(...args) {
  const program = join(await scratch(), 'program');
  await execa(compiler, ['-std=c++17', '-Wall', '-I.', '-Istarter', ...args, '-o', program], { cwd: cases });
  return program;
}

/** Gives all that the reference printed. */
async function expectAgreement(source, reference, inputs) {
  const folder = await scratch({ 'batch.cpp': batch });
  const program = await compile('-Werror', '-D_GLIBCXX_ASSERTIONS', `-DPROGRAM="${source}"`, join(folder, 'batch.cpp'));
  const outputs = (await execa(program, { input: inputs.join('\0') })).stdout.split('\0').slice(0, -1);
  const expected = inputs.map((input) => runReference(reference, { input, typing: 'at-once' }).stdout);
  for (const [index, input] of inputs.entries()) expect(outputs[index], input).toBe(expected[index]);
  return expected.join('');
}

describe.skipIf(lacks('a C++ compiler', compiler !== undefined))('the C++ side', () => {
  test('the staff game agrees with the reference on 1,000 random games', async () => {
    const inputs = fc.sample(games, { seed: 1540, numRuns: 1000, unbiased: true });
    const printed = await expectAgreement('solution/playgame.cpp', play, inputs);
    for (const seen of ['Hit!', 'Invalid', 'Congrats!', 'Steps: 100\nOops!', 'Steps: 101\nOops!', 'finished in 10']) {
      expect(printed.includes(seen), `some game shows ${seen}`).toBe(true);
    }
  });

  test('the staff class and driver.cpp agree with the reference on 1,000 random tests', async () => {
    const inputs = fc.sample(driverCommands, { seed: 1540, numRuns: 1000, unbiased: true });
    const printed = await expectAgreement(
      'driver.cpp',
      drive,
      inputs.map((commands) => `${commands}end\n`),
    );
    for (const seen of ['returned 0', 'returned 1', 'returned 2', 'isSolved() returned true', 'left as they were']) {
      expect(printed.includes(seen), `some test shows ${seen}`).toBe(true);
    }
  });

  test('the driver shows an uninitialised totalSteps, even when optimised', async () => {
    const program = await compile('-O2', 'driver.cpp', 'starter/RushHour.cpp');
    const input = 'construct #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#\nshowSteps\nend\n';
    expect((await execa(program, { input })).stdout).toContain('totalSteps was never given a value');
  });
});
