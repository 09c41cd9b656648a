import { expect, it } from 'vitest';
import { DiskCache } from '../../store/cache.ts';
import { scratch } from '../../testing/system.ts';
import { HeaderStore } from './header-store.ts';
import { PrecompiledHeaders } from './precompiled-headers.ts';

async function fiveAtOnce(make, earlierFolder) {
  const folder = earlierFolder ?? (await scratch());
  const headers = new PrecompiledHeaders(await HeaderStore.open(folder), new DiskCache(folder));
  const chosen = await Promise.all(Array.from({ length: 5 }, () => headers.choose('family', ['map'], make)));
  return chosen.map((header) => header?.headers);
}

it('precompiles a set once, for all who ask while that is under way', async () => {
  let made = 0;
  const chosen = await fiveAtOnce(async () => Buffer.from(`header ${++made}`));
  expect(chosen).toEqual([undefined, ['map'], ['map'], ['map'], ['map']]);
  expect(made).toBe(1);
});

it('lets all of them compile the plain way when precompiling breaks down', async () => {
  const chosen = await fiveAtOnce(() => Promise.reject(new Error('The sandbox died.')));
  expect(chosen).toEqual(Array(5).fill(undefined));
});

it.each([
  ['tries again in the next run after an interruption', () => Promise.reject(new Error('Interrupted.')), ['map']],
  ['does not try again soon with a set that the compiler refused', async () => undefined, undefined],
])('%s', async (_name, firstMake, expected) => {
  const folder = await scratch();
  await fiveAtOnce(firstMake, folder);
  const chosen = await fiveAtOnce(async () => Buffer.from('header'), folder);
  expect(chosen).toEqual(Array(5).fill(expected));
});

it('precompiles <iostream> first, and a larger set on its twelfth use, however soon that comes', async () => {
  const folder = await scratch();
  const headers = new PrecompiledHeaders(await HeaderStore.open(folder), new DiskCache(folder));
  const choose = async () =>
    (await headers.choose('family', ['iostream', 'map'], async () => Buffer.from('header')))?.headers;
  const chosen = await Promise.all(Array.from({ length: 11 }, choose));
  expect([chosen.at(-1), await choose()]).toEqual([['iostream'], ['iostream', 'map']]);
});
