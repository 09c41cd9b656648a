import { join } from 'node:path';
import { type InitOptions, init } from '../authoring/init.ts';
import { commandLine } from '../report/shell.ts';
import { packageRoot } from '../store/package-files.ts';
import { exitStatus } from './exit-status.ts';
import { paragraph, print, shownPath } from './terminal.ts';

export async function initCommand(name: string, flags: InitOptions): Promise<number> {
  const { course, isNewCourse, parts, notes } = await init(name, flags);
  const where = shownPath(course) === '.' ? 'this folder' : shownPath(course);
  const done = isNewCourse
    ? `Made a course in ${where}, with the assignment ${name}`
    : `Added ${name} to the course in ${where}`;
  print(paragraph(`${done}. It is a working example, for you to change.`));
  print('');
  printTable(parts.map(({ path, purpose }) => [path, purpose]));
  for (const note of notes) print(`\n${paragraph(note)}`);

  const elsewhere = flags.course === undefined ? [] : ['--course', flags.course];
  const command = (verb: string): string => commandLine(['gradecase', verb, name, ...elsewhere]);
  print('\nNext:');
  printTable([
    [command('play'), 'try the reference at the keyboard'],
    [command('record'), 'after each change to it or to an input'],
    [command('verify'), 'test the assignment itself'],
    [`${command('grade')} [folder]`, 'grade a class, or else the samples'],
  ]);
  print(`\nThe tutorial is ${join(packageRoot, 'docs', 'tutorial.md')}`);
  return exitStatus.done;
}

function printTable(rows: [string, string][]): void {
  const width = Math.max(...rows.map(([left]) => left.length));
  for (const [left, right] of rows) print(`  ${left.padEnd(width)}  ${right}`);
}
