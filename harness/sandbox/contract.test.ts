import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { defaultBuildLimits, mebibyte } from '../model/limits.ts';
import { lacks, scratch, sweep } from '../testing/system.ts';
import { createRunner } from './create-runner.ts';
import {
  cacheDir,
  canContain,
  canIsolate,
  file,
  isLinux,
  limitsWith,
  processesNamed,
  sampleBytes,
  turns,
} from './testing/rig.js';

const setUps = [
  ['isolated', { backEnd: 'isolated' }, canIsolate],
  ['direct', { backEnd: 'direct' }, isLinux],
  ['container', { backEnd: 'container' }, canContain],
  ['a supervisor that cannot see waits', { backEnd: 'direct', without: ['seeing-waits'] }, isLinux],
  ['execa alone', { backEnd: 'direct', supervisor: false }, true],
].filter(([, , isPossible]) => isPossible);

const exited = (status) => ({ kind: 'exited', status });
const untilRunning = (marker, count) =>
  vi.waitFor(async () => expect(await processesNamed(marker)).toHaveLength(count), 20_000);
const tooManyFiles = { kind: 'output-limit', stream: 'files' };
const doubled = {
  stdout: '> 2\n> 4\n> ',
  typed: [
    { at: 2, text: '1' },
    { at: 6, text: '2' },
  ],
  ending: { kind: 'waiting' },
};
const sources = {
  'untied.cpp': `#include <iostream>
    int main() { std::cin.tie(0); for (int n; std::cout << "> " << std::flush, std::cin >> n;) std::cout << n * 2 << "\\n"; }`,
  'Main.java': `class Main { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.print("> "); while (in.hasNextInt()) System.out.print(in.nextInt() * 2 + "\\n> "); } }`,
  python: 'while True: print(int(input("> ")) * 2)',
  node: `process.stdout.write('> '); require('readline').createInterface(process.stdin).on('line', (n) => process.stdout.write(n * 2 + '\\n> '))`,
};

describe.each(setUps.slice(0, 1))('%s', contract);
describe.each(setUps.slice(1))('%s', sweep, contract);

function contract(_, options) {
  const isSupervised = options.supervisor !== false;
  const seesWaits = isSupervised && !options.without;
  let runner;
  beforeAll(async () => {
    const shared = { headers: await scratch({ 'a b/common.h': 'shared text' }) };
    runner = await createRunner({
      cacheDir,
      tools: ['c++', 'python3', 'node', 'java', 'javac'],
      secret: [],
      shared,
      ...options,
    });
  });
  afterAll(() => runner.close());

  const start = async (sandbox, command, { limits, ...request } = {}) => {
    const words = Array.isArray(command)
      ? command
      : [await sandbox.install('sample', sampleBytes), ...command.split(' ')];
    const outcome = await sandbox.run({ command: words, limits: limitsWith(limits), ...request });
    return { ...outcome, ...outcome.transcript };
  };
  /** A string is the sample program's arguments. */
  const run = async (command, request) => {
    const sandbox = await runner.open();
    return start(sandbox, command, request).finally(sandbox.close);
  };
  const sh = (script) => ['sh', '-c', script];

  describe.concurrent('taking turns', () => {
    test('says whether it sees waits', () => expect(runner.seesWaits).toBe(seesWaits));

    test.each(['scanf', 'device', 'poll'])('types each line after its prompt: %s', async (mode) => {
      expect(await run(mode, { input: turns('1\n2') })).toMatchObject(doubled);
    });

    test.skipIf(lacks('python3'))('to Python', async () => {
      expect(await run(['python3', '-c', sources.python], { input: turns('1\n2\n') })).toMatchObject(doubled);
    });

    test('to Node', async () => {
      expect(await run(['node', '-e', sources.node], { input: turns('1\n2\n') })).toMatchObject(doubled);
    });

    test.skipIf(lacks('javac'))('to Java', async () => {
      const build = { files: { 'Main.java': file(sources['Main.java']) }, collect: 'all', limits: defaultBuildLimits };
      const { collected } = await run(['javac', '-J-XX:TieredStopAtLevel=1', 'Main.java'], build);
      const { typed, stdout, ending } = await run(['java', 'Main'], { files: collected, input: turns('1\n2\n') });
      expect({ stdout, ending }).toEqual({ stdout: doubled.stdout, ending: doubled.ending });
      if (seesWaits) expect(typed).toEqual(doubled.typed);
    });

    test('to C++ with cin untied, built in the sandbox from stdin', async () => {
      const input = { typing: 'at-once', text: sources['untied.cpp'] };
      const { collected } = await run(['c++', '-x', 'c++', '-', '-o', 'game'], {
        input,
        collect: ['game'],
        limits: defaultBuildLimits,
      });
      expect(await run(['./game'], { files: collected, input: turns('1\n2\n') })).toMatchObject(doubled);
    });

    test('to a child at the end of a pipeline', async () => {
      const script = 'cat | while printf "> "; read n; do echo $((n * 2)); done';
      expect(await run(sh(script), { input: turns('1\n2\n') })).toMatchObject(doubled);
    });

    test('never takes sleeping or thinking for the want of more input', async () => {
      expect(await run('slow', { input: turns('1\n2\n') })).toMatchObject({
        stdout: doubled.stdout,
        ending: doubled.ending,
      });
      expect((await run('thinks', { input: turns('1\n', 'stop', { needsTurns: false }) })).stdout).toBe('done\n');
      const { stdout, inputClosed } = await run('reader-thread', { input: turns('', 'close') });
      expect({ stdout, inputClosed }).toEqual({ stdout: 'late\n', inputClosed: { at: 5, seen: false } });
    });

    test('asks once at the end of the input, with the clock stopped, and can close it', async () => {
      const asked = [];
      const whenExhausted = (soFar) => setTimeout(3200, 'close').finally(() => asked.push(soFar));
      const input = turns('1\n2\n', 'close', { whenExhausted, needsTurns: false });
      const result = await run('scanf', { input, limits: { wallMs: 3000 } });
      expect(asked).toMatchObject([{ ...doubled, typed: seesWaits ? doubled.typed : [] }]);
      expect(result).toMatchObject({ ending: exited(0), inputClosed: { at: 10, seen: seesWaits } });
    });

    test('reads only so much after the close', async () => {
      const { stdout, ending } = await run('floods-at-end', { input: turns('', 'close', { needsTurns: false }) });
      expect([stdout.length, ending]).toEqual([1002, { kind: 'output-limit', stream: 'stdout' }]);
    });

    test('gives offsets as string indexes, and loses no byte', async () => {
      const script = 'printf "é😀\\377"; read a; printf "%s" "$a"; read b';
      const { stdout, typed } = await run(sh(script), { input: turns('ü\udcfe\nx\n') });
      expect(stdout).toBe('é😀\udcffü\udcfe');
      expect(typed).toEqual([
        { at: 4, text: 'ü\udcfe' },
        { at: 6, text: 'x' },
      ]);
    });

    test('carries a long input whole, or grades a program that ignores it on what it printed', async () => {
      const text = `${'x'.repeat(200_000)}\n${'123456789\n'.repeat(80_000)}`;
      for (const input of [{ typing: 'at-once', text }, turns(text, 'close', { needsTurns: false })]) {
        expect(await run(['echo', 'hi'], { input })).toMatchObject({ stdout: 'hi\n', ending: exited(0) });
        expect((await run(['cat', '/dev/stdin'], { input })).stdout === text).toBe(true);
      }
    });
  });

  describe.concurrent('endings', () => {
    test.each([
      ['exit 139', {}, exited(139)],
      ['sleep', { wallMs: 300 }, { kind: 'time-limit', clock: 'wall' }],
      ['allocate 400 and-wait', { memoryBytes: 64 * mebibyte }, { kind: 'memory-limit' }],
      ['flood 1', {}, { kind: 'output-limit', stream: 'stdout' }],
      ['flood 2', {}, { kind: 'output-limit', stream: 'stderr' }],
      ['big-file 0', { fileBytes: 4 * mebibyte }, tooManyFiles],
      ['big-file 1', { fileBytes: 4 * mebibyte }, tooManyFiles],
      ['many-files', { fileBytes: 4 * mebibyte }, tooManyFiles],
      ['many-files', { fileBytes: 16 * mebibyte }, exited(0)],
      ['children 20', { processes: 8 }, { kind: 'process-limit' }],
      ['threads 100', { processes: 1 }, exited(0)],
      ['shares-memory', { memoryBytes: 64 * mebibyte }, exited(0)],
    ])('%s under %o', async (command, limits, ending) => {
      expect((await run(command, { limits })).ending).toEqual(ending);
    });

    test.runIf(isSupervised).each([
      ['allocate 6', { memoryBytes: 5 * mebibyte }, { kind: 'memory-limit' }],
      ['hungry-children', { memoryBytes: 64 * mebibyte }, { kind: 'memory-limit' }],
      ['busy-children', { cpuMs: 200 }, { kind: 'time-limit', clock: 'cpu' }],
      ['nameless-file', { fileBytes: 4 * mebibyte }, tooManyFiles],
    ])('%s under %o, measured over the whole tree', async (command, limits, ending) => {
      expect((await run(command, { limits })).ending).toEqual(ending);
    });

    test('keeps what was printed before a crash or a loop', async () => {
      expect(await run('crash')).toMatchObject({
        stdout: 'last words\n',
        ending: { kind: 'crashed', signal: 'SIGSEGV' },
      });
      const looped = await run('spin', { limits: { cpuMs: 200 } });
      expect(looped).toMatchObject({ stdout: 'right\n', ending: { kind: 'time-limit', clock: 'cpu' } });
      if (isSupervised) expect(looped.usage.cpuMs).toBeGreaterThanOrEqual(200);
    });

    test.runIf(isSupervised)("reports the program's peak memory, not ours", async () => {
      const input = { typing: 'at-once', text: 'x'.repeat(30 * mebibyte) };
      expect(Math.floor((await run('allocate 12', { input })).usage.peakMemoryBytes / 10 / mebibyte)).toBe(1);
    });

    test.each(isSupervised ? [0, 1] : [0])('ends a child left holding stdout (own session: %i)', async (setsid) => {
      const [sandbox, marker] = [await runner.open(), randomUUID()];
      expect(await start(sandbox, `leaves-child ${setsid} ${marker}`)).toMatchObject({
        stdout: 'bye\n',
        ending: exited(0),
      });
      await untilRunning(marker, 0);
    });

    test('a command that cannot start exits with 127', async () => {
      for (const name of ['no-such-command', './notes']) {
        const { ending, stderr } = await run([name], { files: { notes: file('text') } });
        expect([ending, stderr]).toEqual([exited(127), expect.stringContaining(`${name}: cannot be started`)]);
      }
    });

    test.runIf(isLinux && seesWaits)('AddressSanitizer starts under the memory limit', async () => {
      const files = { 'a.cpp': file('int main() { int *p = new int[2]; return p[2]; }') };
      const { collected } = await run(['c++', '-g', '-fsanitize=address', 'a.cpp'], { files, collect: ['a.out'] });
      expect((await run(['./a.out'], { files: collected })).stderr).toMatch(/heap-buffer-overflow.*a\.cpp:1/s);
    });
  });

  describe.concurrent('surroundings', () => {
    test('the environment is minimal, and screen commands do nothing', async () => {
      const { stdout } = await run(['env'], { env: { EXTRA: 'a b' } });
      const names = stdout.match(/^\w+/gm).filter((name) => !['PWD', 'SHLVL', '_'].includes(name));
      expect(names.sort().join(' ')).toBe(
        'EXTRA HOME LANG PATH PERL_HASH_SEED PYTHONHASHSEED PYTHONUNBUFFERED TERM TMPDIR TZ',
      );
      expect(await run(sh('clear && cls && pause'))).toMatchObject({ stdout: '', stderr: '', ending: exited(0) });
    });

    test('collects regular files alone, and never through a link', async () => {
      const big = { content: Buffer.alloc(5 * mebibyte, 'abc') };
      const script = 'cp "a b/in" out; chmod 0 out; ln -s out link; ln -s "a b" linked; mkfifo fifo';
      const collect = ['out', 'link', 'linked/in', 'fifo', 'absent'];
      const { collected } = await run(sh(script), { files: { 'a b/in': big }, collect });
      expect(Object.keys(collected)).toEqual(['out']);
      expect(big.content.equals(collected.out.content)).toBe(true);
    });

    test('nothing that a run writes is there for the next, however locked or deep', async () => {
      const sandbox = await runner.open();
      const sample = await sandbox.install('sample', sampleBytes);
      const first = await start(sandbox, sh(`touch a "$HOME/b" && mkdir "$TMPDIR/c" && "${sample}" litters 90`));
      expect(first.ending).toEqual(exited(0));
      await start(sandbox, 'litters 1500');
      expect(await start(sandbox, sh('ls -A; ls -A "$HOME"'))).toMatchObject({ stdout: '', ending: exited(0) });
    });

    test('reads a shared folder', async () => {
      const sandbox = await runner.open();
      expect((await start(sandbox, ['cat', join(sandbox.sharedPath('headers'), 'a b/common.h')])).stdout).toBe(
        'shared text',
      );
    });

    test('a fault of the caller throws and spoils nothing; closing ends a run', async () => {
      const [sandbox, marker] = [await runner.open(), randomUUID()];
      await expect(start(sandbox, ['true'], { files: { '../x': file('') } })).rejects.toThrow('not a path inside');
      const whenExhausted = () => Promise.reject(new Error('a broken view'));
      const input = turns('', 'stop', { whenExhausted, needsTurns: false });
      await expect(start(sandbox, 'scanf', { input })).rejects.toThrow('a broken view');
      const ended = start(sandbox, `sleep ${marker}`).catch((error) => error.message);
      await untilRunning(marker, 1);
      await sandbox.close();
      expect([await ended, await processesNamed(marker)]).toEqual(['The sandbox was closed.', []]);
    });
  });
}
