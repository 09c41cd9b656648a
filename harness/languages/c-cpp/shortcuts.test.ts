import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { defaultBuildLimits } from '../../model/limits.ts';
import { Cores } from '../../sandbox/cores.ts';
import { createRunner } from '../../sandbox/create-runner.ts';
import { SandboxPool } from '../../sandbox/sandbox-pool.ts';
import { noCache } from '../../store/cache.ts';
import { lacks, scratch } from '../../testing/system.ts';
import { StepRunner } from '../build-step.ts';
import { forkPointOf } from './compile-and-link.ts';
import { includeLines } from './header-store.ts';
import { linkerCommand, placeholder } from './linker-command.ts';
import { precompile } from './precompile.ts';

let [runner, steps] = [];
beforeAll(async () => {
  runner = await createRunner({ backEnd: 'direct', cacheDir: await scratch(), tools: ['g++', 'clang++'], secret: [] });
  steps = new StepRunner(new SandboxPool(runner, new Cores(1), 1), noCache, defaultBuildLimits, '');
});
afterAll(() => runner.close());

const headers = ['algorithm', 'iostream', 'vector'];
// It calls what these headers instantiate for themselves.
const source = `${includeLines(headers)}using namespace std;
int totals[4] = {1, 2};
size_t least(size_t a, size_t b) { return min(a, b); }
size_t mixed(string s) { string t; int a[3] = {}; a[least(1, 2)] = max(s.size(), t.size()); return a[0]; }
string shown(int n) { return "n" + to_string(n) + ' ' + to_string(1.5) + string(n, ' '); }
int main() { vector<bool> bits(3); cout << stoi("12") << shown(2) << mixed("abc") << bits[1] << endl; }
`;

it.skipIf(lacks('g++') || lacks('objdump')).each([[[]], [['-std=c++20']], [['-O2']]])(
  "leaves a student's own code and data as they are without a precompiled header, under %j",
  async (flags) => {
    const precompiled = await precompile(steps, ['g++', ...flags], true, headers);
    const cwd = await scratch({ 'main.cpp': source, 'standard.h': '#error unused', 'standard.h.gch': precompiled });
    const ownPartWith = async (...more) => {
      await execa('g++', [...flags, ...more, '-c', 'main.cpp'], { cwd });
      return (await execa('objdump', ['-s', '-j', '.text', '-j', '.data', '-j', '.rodata', 'main.o'], { cwd })).stdout;
    };
    expect(await ownPartWith('-include', 'standard.h')).toBe(await ownPartWith());
  },
);

it.skipIf(lacks('g++'))('instantiates ahead with g++ 12 and 13, and with no other', async () => {
  const precompiled = await precompile(steps, ['g++'], true, ['string']);
  const cwd = await scratch({ 'standard.h': includeLines(['string']) });
  await execa('g++', ['-x', 'c++-header', 'standard.h'], { cwd });
  const growth = precompiled.length / (await readFile(join(cwd, 'standard.h.gch'))).length;
  expect(growth > 1.05).toBe(/^1[23]\b/.test((await execa('g++', ['-dumpversion'])).stdout));
});

it.skipIf(lacks('clang++'))('precompiles without the plug-in where that cannot be loaded', async () => {
  expect((await precompile(steps, ['clang++'], true, ['string'])).length).toBeGreaterThan(0);
});

it.skipIf(lacks('ld.gold') || lacks('clang++')).each([
  ['g++', ['-fno-use-linker-plugin']],
  ['clang++', []],
])('links the very program that %s would', async (compiler, own) => {
  const cwd = await scratch({ 'main.cpp': source });
  const flags = ['-fuse-ld=gold', ...own, '-lm', '-pthread'];
  await execa(compiler, ['-c', 'main.cpp', '-o', placeholder], { cwd });
  await execa(compiler, [placeholder, ...flags, '-o', 'usual'], { cwd });
  const [linker, ...words] = await linkerCommand(steps, [compiler, ...flags], 'gold');
  await execa(linker, words, { cwd });
  expect(linker).toMatch(/ld\.gold$/);
  expect((await readFile(join(cwd, 'program'))).equals(await readFile(join(cwd, 'usual')))).toBe(true);
});

it.skipIf(lacks('g++') || process.platform !== 'linux').each([
  [['-lm', '-pthread'], 'loaded'],
  [['-static'], undefined],
  [['-fsanitize=address'], undefined],
  [['-Wl,--no-as-needed', '-lresolv'], undefined],
])('gives a program linked with %j the fork point %s', async (flags, expected) => {
  const cwd = await scratch({ 'main.cpp': source });
  await execa('g++', ['main.cpp', ...flags], { cwd });
  expect(forkPointOf(await readFile(join(cwd, 'a.out')))).toBe(expected);
});
