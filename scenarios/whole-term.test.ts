// @module-tag sweep
// A made-up term through each LMS. The expected grades are worked out here, with none of the product's code.
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { execa } from 'execa';
import { beforeAll, expect, it } from 'vitest';
import { cacheHome } from '../harness/testing/course.ts';
import { downloadFiles, zipFile } from '../harness/testing/downloads.ts';
import { installedProject } from '../harness/testing/installed.ts';
import { scratch, writeFiles } from '../harness/testing/system.ts';

const students = [1, 2, 3, 4, 5, 6];
const sections = [students.slice(0, 3), students.slice(3)];
const groupOf = (n) => Math.ceil(n / 2);
const lateDays = 1;

// By student: the cases passed, of four, and the hours after the deadline. In the project, one member hands in.
const term = {
  double: { factor: 2, due: '2026-02-02', work: { 1: [4, -5], 2: [3, 50], 3: [4, 1], 4: [2, -1], 6: [4, 30] } },
  triple: {
    factor: 3,
    due: '2026-02-16',
    work: { 1: [4, 26], 2: [4, 2], 3: [1, -9], 4: [4, 40], 5: [3, -2], 6: [4, 100] },
    extensions: { 4: 2 },
  },
  project: { factor: 5, due: '2026-04-06', work: { 1: [4, -3], 4: [3, 3], 5: [2, -1] }, inGroups: true },
};
const names = Object.keys(term);

function workOf(name, n) {
  const { work, inGroups } = term[name];
  return work[inGroups ? students.find((each) => work[each] && groupOf(each) === groupOf(n)) : n];
}

/** A student's grades, by assignment, where a day costs `cost[name]`. Work over three days late is refused. */
function gradesOf(n, cost) {
  let left = lateDays;
  const grades = names.map((name) => {
    const [passed, hours] = workOf(name, n) ?? [0, 0];
    const late = Math.max(0, Math.ceil(hours / 24) - (term[name].extensions?.[n] ?? 0));
    const spent = Math.min(late, left);
    if (late - spent > 3) return [name, 0];
    left -= spent;
    return [name, 25 * passed - cost[name] * (late - spent)];
  });
  return { ...Object.fromEntries(grades), left };
}

const timeOf = (name, hours) => new Date(Date.parse(`${term[name].due}T17:00:00Z`) + hours * 3_600_000);
const clock = (name, hours) => timeOf(name, hours).toISOString().slice(0, 19);
const assignment = (name, cost) => `title: ${name}
files: [main.sh]
programs: { main: { run: sh main.sh, reference: main.ts } }
rubric: [{ id: all, points: 100, cases: basic/* }]
deadline: { due: ${term[name].due} 17:00, late: { points: ${cost}, days: 3 } }
`;
const program = (name, passed) => ({
  'main.sh': `read n\nif [ "$n" -le ${passed} ]; then echo $((n * ${term[name].factor})); else echo 0; fi\n`,
});
const participant = (n, name) => 1000 * (1 + names.indexOf(name)) + 7 - n;

const systems = {
  blackboard: {
    id: (n) => `student${n}`,
    header: (name) => `Last Name,First Name,Username,Last Access,${name} [Total Pts: 100 Score] |7`,
    row: (n, grade) => `${n},Student,student${n},,${grade}`,
  },
  brightspace: {
    id: (n) => 100 + n,
    header: (name) =>
      `Username,Last Name,First Name,${name} Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator`,
    row: (n, grade) => `#student${n},${n},Student,${grade},#`,
  },
  canvas: {
    id: (n) => 100 + n,
    header: (name) => `Student,ID,SIS Login ID,Section,${name} (7)\nPoints Possible,,,,100`,
    row: (n, grade) => `"${n}, Student",${100 + n},student${n},${n > 3 ? 'B' : 'A'},${grade}`,
  },
  moodle: {
    id: participant,
    header: (name) =>
      `Identifier,Full name,Email address,${term[name].inGroups ? 'Group,' : ''}Grade,Maximum Grade,Last modified (submission),Last modified (grade)`,
    row(n, grade, name) {
      const hours = workOf(name, n)?.[1];
      const style = { dateStyle: 'full', timeStyle: 'short', hour12: true, timeZone: 'UTC' };
      const time = hours === undefined ? '-' : timeOf(name, hours).toLocaleString('en-AU', style);
      const group = term[name].inGroups ? `Team ${groupOf(n)},` : '';
      return `Participant ${participant(n, name)},Student ${n},student${n}@example.edu,${group}${grade},100.00,"${time}",-`;
    },
  },
};

let [command, recorded] = [];
const env = { XDG_CACHE_HOME: cacheHome };

beforeAll(async () => {
  command = join(await installedProject(), 'node_modules/.bin/gradecase');
  recorded = await scratch({ 'course.yaml': `timeZone: America/Chicago\nlateDays: ${lateDays}\n` });
  for (const name of names) {
    await writeFiles(recorded, {
      [`cases/${name}/assignment.yaml`]: assignment(name, 10),
      [`cases/${name}/basic.yaml`]: `cases:\n${[1, 2, 3, 4].map((n) => `  - { id: n${n}, input: [${n}] }\n`).join('')}`,
      [`reference/${name}/main.ts`]: `export default (io) => io.println(io.int() * ${term[name].factor});\n`,
    });
    await execa(command, ['record', name], { cwd: recorded, env });
  }
});

it.each(Object.keys(systems))('exports every grade of a term to %s', async (system) => {
  const { id, header, row } = systems[system];
  const course = await scratch();
  await cp(recorded, course, { recursive: true });
  const run = (...words) => execa(command, words, { cwd: course, env });
  const text = (path) => readFile(join(course, path), 'utf8');
  const gradebook = (name, gradeOf) =>
    `${[header(name), ...students.map((n) => row(n, gradeOf(n), name))].join('\n')}\n`;
  const grade = async (name, section) => {
    const { work, inGroups } = term[name];
    const entrant = (n) => ({
      ...{ id: id(n, name), name: `Student ${n}`, username: `student${n}` },
      // A group's number is here also that of a participant in another group.
      ...(inGroups && system === 'moodle' && { id: participant(7 - n, name), name: `Team ${groupOf(n)}` }),
      attempts: [{ at: clock(name, work[n][1]), late: work[n][1] > 0, files: program(name, work[n][0]) }],
    });
    const download = await zipFile(downloadFiles[system](section.filter((n) => work[n]).map(entrant)));
    await run('grade', name, download, '--runner', 'direct');
  };
  const cost = { double: 10, triple: 10, project: 10 };
  const confirmExport = async (name) => {
    await run('export', name, `${name}.csv`, '--missing', 'zero');
    expect(await text(`reports/${name}/export/${name}.csv`)).toBe(gradebook(name, (n) => gradesOf(n, cost)[name]));
  };

  for (const name of names) {
    const { work, extensions = {}, inGroups } = term[name];
    const files = { [`${name}.csv`]: gradebook(name, () => '') };
    for (const [n, days] of Object.entries(extensions)) {
      files[`marks/${name}/extensions.yaml`] = `students:\n  "${id(Number(n), name)}": { days: ${days} }\n`;
    }
    for (const n of students.filter((each) => system === 'canvas' && work[each]?.[1] > 0)) {
      files[`marks/${name}/students/${id(n)}.yaml`] = `handedIn: ${clock(name, work[n][1])}\n`;
    }
    if (inGroups) {
      const teams = ['id,name,group', ...students.map((n) => `${id(n, name)},Student ${n},Team ${groupOf(n)}`)];
      files[`marks/${name}/roster.csv`] = system === 'moodle' ? files[`${name}.csv`] : teams.join('\n');
    }
    await writeFiles(course, files);
    for (const section of inGroups ? [students] : sections) await grade(name, section);
    await confirmExport(name);
  }

  // A regrade from one section's download reaches the other section too.
  cost.double = 4;
  await writeFiles(course, { 'cases/double/assignment.yaml': assignment('double', cost.double) });
  await grade('double', sections[0]);
  await confirmExport('double');

  await run('term');
  const table = parse(await text('reports/term.csv'), { columns: true, bom: true });
  const cells = (each, left) => [...names.map((name) => Number(each[name])), Number(left)].join(' ');
  const expected = students.map((n) => gradesOf(n, cost));
  expect(table.map((each) => cells(each, each['late days left'])).sort()).toEqual(
    expected.map((each) => cells(each, each.left)).sort(),
  );
});
