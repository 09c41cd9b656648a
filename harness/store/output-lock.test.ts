import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockOutput } from './output-lock.ts';

test('a run waits for brief work, and not for another run', async () => {
  const [brief, long] = await Promise.all([1, 2].map(() => mkdtemp(join(tmpdir(), 'gradecase-lock-'))));
  onTestFinished(() => Promise.all([brief, long].map((folder) => rm(folder, { recursive: true }))));
  const [endBrief, endLong] = await Promise.all([lockOutput(brief, true), lockOutput(long)]);
  const waiting = lockOutput(brief);
  for (let time = 0; time < 5; time++) await expect(lockOutput(long)).rejects.toThrow('Another run');
  await Promise.all([endBrief(), endLong()]);
  const end = await waiting;
  await expect(lockOutput(brief)).rejects.toThrow('Another run');
  await end();
});
