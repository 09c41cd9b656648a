import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll } from 'vitest';

/** The options of a test that `npm test` leaves to `npm run test:sweeps`. vitest.config.ts says which those are. */
export const sweep = { tags: ['sweep'] };

export function onPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

/** For `describe.skipIf`: says aloud that something is missing, and under CI fails instead. */
export function lacks(what, isPresent = onPath(what) !== undefined) {
  if (isPresent) return false;
  if (process.env.CI) throw new Error(`These tests need ${what}, and CI is set, so they may not be skipped.`);
  process.stderr.write(`SKIPPED: the tests that need ${what}, which is not available here.\n`);
  return true;
}

const made = [];
afterAll(() => Promise.all(made.map((folder) => rm(folder, { recursive: true, force: true }))));

/** A folder holding these files, removed when the test file ends. */
export async function scratch(files = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'gradecase-test-'));
  made.push(folder);
  await writeFiles(folder, files);
  return folder;
}

export async function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
