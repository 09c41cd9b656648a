import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder of fixtures.ts, which lasts for one run of vitest. */
export default async function setUp(project) {
  const folder = await mkdtemp(join(tmpdir(), 'gradecase-fixtures-'));
  project.provide('fixtures', folder);
  return () => rm(folder, { recursive: true, force: true });
}
