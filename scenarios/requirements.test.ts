import { readFileSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { listAssignments } from '../harness/assignment/course.ts';
import { loadAssignment } from '../harness/assignment/load-assignment.ts';
import { repository } from '../harness/testing/course.ts';
import { scratch } from '../harness/testing/system.ts';

const sections = readFileSync(join(repository, 'cases/requirements.md'), 'utf8').split(/^## /m);

describe.each(await listAssignments(repository))('the requirements of %s', (name) => {
  const yaml = readFileSync(join(repository, 'cases', name, 'assignment.yaml'), 'utf8');
  const rows = (sections.find((text) => text.includes(`(${name}/assignment.yaml)`)) ?? '')
    .split('\n')
    .filter((line) => line.startsWith('| ') && !line.startsWith('| requirement '));
  const checks = rows.flatMap((row) => row.split(' | ').at(-1).split('; '));
  const named = (kind) =>
    checks
      .filter((check) => check.startsWith(kind))
      .flatMap((check) => [...check.matchAll(/`(.+?)`/g)].map(([, id]) => id));
  const sorted = (ids) => [...new Set(ids)].sort();
  const groupOf = (id) => id.split('/')[0];

  let assignment;
  beforeAll(async () => {
    assignment = await loadAssignment(repository, name);
  });

  test('are each checked by a case, a rule, a policy or a person', () => {
    expect(checks.filter((check) => !/^((cases?|rules?|policy) `|person\b)/.test(check))).toEqual([]);
  });

  test('name every group of cases, and only cases that exist', () => {
    const ids = assignment.cases.map(({ id }) => id);
    expect(sorted(named('case').map(groupOf))).toEqual(sorted(ids.map(groupOf)));
    expect(named('case').filter((id) => !id.endsWith('/*') && !ids.includes(id))).toEqual([]);
  });

  test('name just the rules and the manual criteria that there are', () => {
    expect(sorted(named('rule'))).toEqual(sorted(assignment.rules.map(({ id }) => id)));
    expect(sorted(named('person'))).toEqual(sorted(assignment.rubric.flatMap(({ id, manual }) => (manual ? id : []))));
  });

  test('name only policy that is written', () => {
    expect(named('policy').filter((key) => !new RegExp(`\\b${key}:`).test(yaml))).toEqual([]);
  });

  test('have a deadline that loads once it is no comment', async () => {
    const course = await scratch();
    for (const folder of ['cases', 'reference']) {
      await cp(join(repository, folder, name), join(course, folder, name), { recursive: true });
    }
    await writeFile(join(course, 'cases', name, 'assignment.yaml'), yaml.replace(/^# (?=deadline:)/m, ''));
    expect(assignment.policy.deadline).toBeUndefined();
    expect((await loadAssignment(course, name)).policy.deadline).toBeDefined();
  });
});
