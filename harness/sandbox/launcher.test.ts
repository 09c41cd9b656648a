import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mebibyte } from '../model/limits.ts';
import { scratch } from '../testing/system.ts';
import { compiledParts } from './compile-supervisor.ts';
import { Launcher } from './launcher.ts';
import { encodeMessage, messageReader } from './protocol.ts';
import { writeExecutable } from './runner-folder.ts';
import { cacheDir, isLinux } from './testing/rig.js';

it.each([1, 3, 20, 1000])('reads whole messages from chunks of %i bytes', (size) => {
  const texts = ['first', '', 'a third, which is longer'];
  const [stream, read] = [Buffer.concat(texts.map((text) => encodeMessage([text]))), []];
  const take = messageReader((message) => read.push(message.subarray(8).toString()));
  for (let at = 0; at < stream.length; at += size) take(stream.subarray(at, at + size));
  expect(read).toEqual(texts);
});

describe.runIf(isLinux)('the launcher', () => {
  let launcher;
  beforeAll(async () => {
    const supervisor = join(await scratch(), 'supervisor');
    writeExecutable(supervisor, (await compiledParts(cacheDir)).supervisor);
    launcher = new Launcher(supervisor);
  });
  afterAll(() => launcher.close());

  /** It answers one message with itself, once it has all of it. */
  async function echoed(text) {
    const message = encodeMessage([text]);
    const script = `head -c ${message.length} > "$0"; cat "$0" -`;
    const { exchange, close } = await launcher.connect(['/bin/sh', '-c', script, join(await scratch(), 'message')]);
    return (await exchange(message).finally(close)).subarray(8).toString();
  }

  it('gives each process its own messages, of any size', async () => {
    const texts = ['a', 'b'.repeat(3 * mebibyte), 'c', 'd'.repeat(mebibyte)];
    const answers = await Promise.all(texts.map(echoed));
    expect(answers.map((answer, index) => answer === texts[index])).toEqual([true, true, true, true]);
  });

  it.each([
    [['/bin/sh', '-c', 'echo no room >&2'], 'no room'],
    [['/bin/sh', '-c', 'exit 3'], 'status 3'],
    [['/no/such/program'], '/no/such/program: No such file or directory'],
  ])('says why %j ended', async (command, reason) => {
    const { exchange } = await launcher.connect(command);
    await expect(exchange(encodeMessage([]))).rejects.toThrow(`The supervisor ended: ${reason}`);
  });

  it('fails what was open when it is killed, and starts again for the next', async () => {
    const { pid, exchange } = await launcher.connect(['/bin/sh', '-c', 'cat > /dev/null']);
    const answer = exchange(encodeMessage([])).catch(({ message }) => message);
    process.kill(Number((await execa('ps', ['-o', 'ppid=', '-p', `${pid}`])).stdout), 'SIGKILL');
    expect([await answer, await echoed('again')]).toEqual(['The supervisor ended: SIGKILL', 'again']);
  });
});
