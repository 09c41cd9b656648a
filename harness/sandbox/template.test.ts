import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mebibyte } from '../model/limits.ts';
import { scratch } from '../testing/system.ts';
import { createRunner } from './create-runner.ts';
import { cacheDir, canContain, canIsolate, isLinux, limitsWith, turns } from './testing/rig.js';

// The kernel gives each new program 16 random bytes, and a fork keeps them.
const source = `#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>
int runs;
void send(void) { abort(); }
int main(int count, char **words, char **environment) {
  char order[20] = "";
  scanf("%19s", order);
  printf("%lx %d %p %p ", *(long *)getauxval(AT_RANDOM), ++runs, (void *)order, malloc(1));
  for (int fd = 3; fd < 1024; fd++) if (!close(fd)) printf("fd:%d ", fd);
  for (; *environment; environment++) if (strstr(*environment, "PRELOAD")) printf("preload ");
  fflush(stdout);
  if (!strcmp(order, "crash")) raise(SIGSEGV);
  if (!strcmp(order, "spin")) for (;;);
  if (!strcmp(order, "eat")) for (;;) memset(malloc(1 << 20), 1, 1 << 20);
  if (!strcmp(order, "children")) for (int n = 0; n < 3; n++) if (!fork()) pause();
  if (!strcmp(order, "kill")) kill(-1, SIGKILL);
  if (!strcmp(order, "stop")) kill(-1, SIGSTOP);
  if (!strcmp(order, "pry")) for (int pid = 1; pid < getpid(); pid++) {
    char path[40];
    sprintf(path, "/proc/%d/mem", pid);
    if (fopen(path, "r+")) printf("opened ");
  }
  return 3;
}`;
const folder = await scratch({ 'main.c': source });
await execa('cc', ['-w', '-o', 'main', 'main.c'], { cwd: folder });
const program = readFileSync(join(folder, 'main'));
const limits = limitsWith({ cpuMs: 300, memoryBytes: 64 * mebibyte });

const backEnds = Object.entries({ isolated: canIsolate, direct: isLinux, container: canContain });

describe.each(backEnds.flatMap(([name, isPossible]) => (isPossible ? name : [])))('%s', (backEnd) => {
  let runners;
  beforeAll(async () => {
    const open = (shortcuts) => createRunner({ backEnd, cacheDir, tools: [], secret: [], shortcuts });
    runners = { quick: await open(true), plain: await open(false) };
  });
  afterAll(() => Promise.all(Object.values(runners).map((runner) => runner.close())));

  async function runs(way, orders) {
    const sandbox = await runners[way].open();
    const command = [await sandbox.install('main', program)];
    const found = [];
    for (const order of orders) {
      const { transcript } = await sandbox.run({ command, limits, forkPoint: 'loaded', input: turns(order) });
      const [birth, ...printed] = transcript.stdout.trim().split(' ');
      found.push({ birth, printed, ending: transcript.ending, typed: transcript.typed });
    }
    await sandbox.close();
    return found;
  }
  const births = (found) => new Set(found.map(({ birth }) => birth)).size;
  const areAddressesFixed = async () => (await execa('setarch', ['-R', 'true'], { reject: false })).exitCode === 0;

  it('forks runs from one process, and each is as a new process would be', async () => {
    const orders = ['end', 'crash', 'end', 'spin', 'eat', 'end', 'children', 'end'];
    const [quick, plain] = [await runs('quick', orders), await runs('plain', orders)];
    const kept = (await areAddressesFixed()) ? 3 : 1;
    const seen = ({ printed, ending, typed }) => ({ printed: printed.slice(0, kept), ending, typed });
    expect(quick.map(seen)).toEqual(plain.map(seen));
    expect(quick.map(({ ending }) => ending.kind).slice(0, 5)).toEqual([
      ...['exited', 'crashed', 'exited', 'time-limit', 'memory-limit'],
    ]);
    // No open file and no variable of ours.
    for (const { printed } of quick) expect(printed).toEqual(['1', expect.any(String), expect.any(String)]);
    expect(births(plain)).toBe(orders.length);
    expect(births(quick)).toBeLessThan(orders.length);
  });

  if (backEnd === 'isolated') {
    it('lets no run change the process that the next is forked from, and survives its loss', async () => {
      const found = await runs('quick', ['pry', 'stop', 'end', 'kill', 'end']);
      expect(found.map(({ ending }) => ending)).toEqual(Array(5).fill({ kind: 'exited', status: 3 }));
      expect(found[0].printed).not.toContain('opened');
      expect(found[4].birth).not.toBe(found[3].birth);
    });
  }

  it('keeps a tool that waits for more, with new files and limits for each run, and starts it again after its end', async () => {
    const sandbox = await runners.quick.open();
    const script = 'while read line; do n=$((n + 1)); echo $n $(ls); eval "$line"; done';
    const ask = async (line, name) => {
      const { transcript, collected } = await sandbox.run({
        ...{ command: ['sh', '-c', script], limits, stays: true, collect: 'all' },
        ...{ input: turns(line), files: { [name]: { content: Buffer.alloc(0) } } },
      });
      return [transcript.stdout, transcript.ending.kind, Object.keys(collected)];
    };
    expect(await ask(': > made', 'a')).toEqual(['1 a\n', 'waiting', ['a', 'made']]);
    expect(await ask(':', 'b')).toEqual(['2 b\n', 'waiting', ['b']]);
    expect(await ask('while :; do :; done', 'c')).toEqual(['3 c\n', 'time-limit', ['c']]);
    expect(await ask(':', 'd')).toEqual(['1 d\n', 'waiting', ['d']]);
    await sandbox.close();
  });

  it('takes the quicker command only for a run that stays small', async () => {
    const sandbox = await runners.quick.open();
    const path = await sandbox.install('main', program);
    const whileSmall = { command: [path], memoryBytes: 32 * mebibyte };
    const ending = async (order) =>
      (await sandbox.run({ command: ['true'], limits, whileSmall, input: turns(order) })).transcript.ending;
    expect([await ending('end'), await ending('eat')]).toMatchObject([{ status: 3 }, { status: 0 }]);
    await sandbox.close();
  });
});
