import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { checked, repository } from '../harness/testing/course.ts';
import { lacks, scratch } from '../harness/testing/system.ts';

const clients = join(repository, 'scenarios/rush-hour-clients');
const borrowed = ['client.yaml', 'format.yaml', 'transcripts'].map((name) => `cases/rush-hour/${name}`);

let cwd;
beforeAll(async () => {
  cwd = await scratch();
  for (const path of [...borrowed, 'reference/rush-hour'])
    await cp(join(repository, path), join(cwd, path), { recursive: true });
  await cp(join(clients, 'assignment.yaml'), join(cwd, 'cases/rush-hour/assignment.yaml'));
});

for (const [language, tool] of Object.entries({ python: 'python3', java: 'javac', typescript: 'node' })) {
  it.skipIf(lacks(tool))(`a client in ${language} passes the C++ client's cases, to the byte`, async () => {
    const { cases, score } = await checked(['rush-hour', join(clients, language), '--as', 'staff'], { cwd });
    expect(cases.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
    expect([cases.length, score.earned]).toEqual([22, 100]);
  });
}
