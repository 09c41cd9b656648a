import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { buildId } from '../store/package-files.ts';
import { scratch } from './system.ts';

/** A fresh copy of a folder that `fill` makes once for all test files. `key` is whatever it depends on, as JSON. */
export async function fixture(key, fill) {
  const name = createHash('sha256')
    .update(JSON.stringify([buildId(), key]))
    .digest('hex');
  const original = join(inject('fixtures'), name);
  if (!existsSync(original)) {
    const draft = await mkdtemp(`${original}-`);
    await fill(draft);
    // Another test file may have made it meanwhile.
    await rename(draft, original).catch((error) => existsSync(original) || Promise.reject(error));
  }
  const copy = await scratch();
  await cp(original, copy, { recursive: true });
  return copy;
}
