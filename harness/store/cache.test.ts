import { readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../testing/system.ts';
import { DiskCache } from './cache.ts';

it('makes a value once, for callers at the same time and later', async () => {
  const folder = await scratch();
  const cache = new DiskCache(folder);
  let made = 0;
  const make = async () => ({ bytes: Buffer.of(++made) });
  await Promise.all([cache.remember('k', make), cache.remember('k', make)]);
  expect(await new DiskCache(folder).remember('k', make)).toEqual({ bytes: Buffer.of(1) });
  expect(made).toBe(1);
});

it.each([
  ['cut short', (bytes) => bytes.subarray(0, -1)],
  ['empty', () => ''],
  ['changed in one byte', (bytes) => Buffer.from(bytes.toString('latin1').replace('old', 'odd'), 'latin1')],
])('makes an entry again when it is %s', async (_, damage) => {
  const folder = await scratch();
  const cache = new DiskCache(folder);
  await cache.put('k', 'old');
  await writeFile(join(folder, 'entries/k'), damage(await readFile(join(folder, 'entries/k'))));
  expect(await cache.remember('k', async () => 'new')).toBe('new');
});

it('drops the entries unused for longest', async () => {
  const folder = await scratch();
  for (const [age, key] of ['c', 'b', 'a'].entries()) {
    await new DiskCache(folder).put(key, 'x'.repeat(1000));
    await utimes(join(folder, 'entries', key), 1000 - age, 1000 - age);
  }
  await new DiskCache(folder, 2500).prune();
  expect((await readdir(join(folder, 'entries'))).sort()).toEqual(['b', 'c']);
});

it('goes on when it cannot write', async () => {
  const folder = await scratch({ entries: 'a file, where the folder should be' });
  expect(await new DiskCache(folder).remember('k', async () => 7)).toBe(7);
});
