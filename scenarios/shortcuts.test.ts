import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { HeaderStore } from '../harness/languages/c-cpp/header-store.ts';
import { checked, doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { scratch, writeFiles } from '../harness/testing/system.ts';

const program = (includes, body = '') =>
  `${includes.map((name) => `#include <${name}>\n`).join('')}#include <cstdio>
int main() { ${body} std::puts("ok"); }\n`;

const students = {
  'a-first': program(['array', 'bitset'], 'std::bitset<1> one;'),
  'b-second': program(['bitset', 'array'], 'std::bitset<2> two;'),
  'c-forgets': program(['array'], 'std::bitset<3> three;'),
  'd-warns': program(['array', 'bitset'], 'int unused;'),
  'e-does-not-link': program(['array', 'bitset'], 'void absent(); absent();'),
};

let course;
async function graded(out, ...flags) {
  const args = ['grade', 'ok', 'class', '--runner', 'direct', '--cache-dir', 'cache', '--out', out, ...flags];
  const { exitCode, stderr } = await gradecase(args, { cwd: course });
  expect(exitCode, stderr).toBe(0);
  const results = Object.keys(students).map(async (id) => {
    const { cases, rules } = JSON.parse(await readFile(join(course, out, 'students', id, 'result.json'), 'utf8'));
    return { verdict: cases[0].verdict, explanation: cases[0].explanation, warnings: rules[0].findings };
  });
  return Promise.all(results);
}

let plain;
beforeAll(async () => {
  course = await scratch({
    'cases/ok/assignment.yaml': `files: [main.cpp]
programs: { main: { cpp: { sources: [main.cpp], flags: [-Wall], unbuffered: false } } }
rules: { id: warnings, noWarnings: true }
rubric: { id: all, points: 100, cases: "**" }
`,
    'cases/ok/all.yaml': 'cases: { id: one, output: ok }\n',
    ...Object.fromEntries(Object.entries(students).map(([id, source]) => [`class/${id}/main.cpp`, source])),
  });
  plain = await graded('plain', '--no-cache');
});

it('gives the verdicts and messages of a plain build, in two runs at once, and after damage to the cache', async () => {
  expect(plain.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'build-failed', 'passed', 'build-failed']);
  expect(plain[3].warnings).toMatchObject([{ place: { file: 'main.cpp', line: 4 } }]);
  expect(await readdir(join(course, 'cache'))).not.toContain('headers');
  expect(await Promise.all([graded('one', '--jobs', '1'), graded('two')])).toEqual([plain, plain]);

  const [headers, entries] = ['headers', 'entries'].map((name) => join(course, 'cache', name));
  const before = await readdir(headers);
  expect(before).not.toEqual([]);
  for (const name of before) await writeFile(join(headers, name, 'standard.h.gch'), 'damaged');
  for (const name of await readdir(entries)) await writeFile(join(entries, name), 'damaged');
  expect(await graded('again')).toEqual(plain);
  const after = await readdir(headers);
  expect([after.length, before.includes(after[0])]).toEqual([1, false]);
});

it('keeps precompiled headers within a size, dropping those unused for longest', async () => {
  const store = await HeaderStore.open(await scratch(), 2500);
  for (const family of ['a', 'b', 'c']) {
    await store.add(family, ['map'], Buffer.alloc(1000));
    await new Promise((resolve) => setTimeout(resolve, 15));
    await store.list('a');
  }
  expect((await readdir(store.folder)).map((name) => name[0]).sort()).toEqual(['a', 'c']);
});

it('reads the assignment again after a change to any of its files', async () => {
  const cwd = await doublingCourse({ 'work/main.c': doubling.solution() });
  const title = async () => (await checked(['doubling', 'work'], { cwd })).title;
  expect(await title()).toBe('Doubling');
  await writeFiles(cwd, { 'cases/doubling/assignment.yaml': doubling.assignment.replace('Doubling', 'Doubloon') });
  expect(await title()).toBe('Doubloon');
  await writeFiles(cwd, { 'course.yaml': 'timeZone: Nowhere\n' });
  await expect(title()).rejects.toThrow(/not the name of a time zone/);
});
