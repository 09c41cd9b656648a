import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findCourse } from '../assignment/course.ts';
import type { CourseOptions } from '../grading/options.ts';
import type { Examples } from '../languages/example.ts';
import { languages } from '../languages/languages.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { FileSet } from '../model/text.ts';
import { record } from '../record/record.ts';
import { statOf } from '../yaml/folder.ts';
import { idRule, isSafeId } from '../yaml/scalars.ts';
import { listOf, quote } from '../yaml/suggest.ts';
import { editorFiles, tsconfig } from './editor-support.ts';
import { type ExamplePart, exampleAssignment, exampleSamples } from './example-assignment.ts';

export interface InitOptions extends CourseOptions {
  /** The key that declares a program in it, such as `python`. By default, `cpp`. */
  language?: string;
  /** Students write a function, and not a whole program. */
  functions?: boolean;
}

export interface Initialised {
  course: string;
  isNewCourse: boolean;
  /** What there is for the author to edit, by path in the course. */
  parts: Pick<ExamplePart, 'path' | 'purpose'>[];
  /** What was left undone, so as not to disturb something that was there. */
  notes: string[];
}

/** Adds a working assignment to the course, which is made if there is none. No existing file is changed. */
export async function init(
  name: string,
  { language = 'cpp', functions, ...options }: InitOptions = {},
): Promise<Initialised> {
  if (!isSafeId(name)) throw new DiagnosticError({ message: `${quote(name)} cannot name an assignment.`, fix: idRule });
  const kind = functions ? 'functions' : 'program';
  const example = (await examplesIn(language))[kind];
  const course = resolve(options.course ?? (await findCourse(process.cwd()).catch(() => '.')));
  const isNewCourse = !statOf(join(course, 'cases'));
  for (const folder of ['cases', 'reference']) refuseTaken(course, folder, name);

  // Samples among real uploads would be graded as students.
  const uploads = takenPath(course, 'submissions', name);
  const parts = [
    ...exampleAssignment(name, language, example, kind),
    ...(uploads ? [] : [exampleSamples(name, example, kind)]),
  ];
  const notes = uploads ? [`${uploads} was already there, so no samples were added.`] : [];
  if (lacksWord(course, 'tsconfig.json', 'gradecase')) {
    const paths = JSON.stringify(tsconfig.compilerOptions.paths);
    notes.push(`tsconfig.json was already there. For the reference's types, add to its "paths":\n  ${paths}`);
  }
  const ignoring: FileSet = lacksWord(course, '.gitignore', 'reports')
    ? { 'reports/.gitignore': '*\n' }
    : { '.gitignore': '/reports/\n.venv/\nnode_modules/\n' };

  writeMissing(course, Object.assign({}, editorFiles(), ignoring, ...parts.map(({ files }) => files)));
  await record(name, { ...options, course });
  return { course, isNewCourse, parts: parts.map(({ path, purpose }) => ({ path, purpose })), notes };
}

function examplesIn(language: string): Promise<Examples> {
  const loaders = new Map(languages.flatMap(({ examples = {} }) => Object.entries(examples)));
  const load = loaders.get(language);
  if (load) return load();
  throw new DiagnosticError({
    message: `There is no example in ${quote(language)}.`,
    fix: `Use ${listOf([...loaders.keys()], 'or')}. For another language, start with any of them and see docs/languages.md.`,
  });
}

function refuseTaken(course: string, folder: string, name: string): void {
  const taken = takenPath(course, folder, name);
  if (!taken) return;
  throw new DiagnosticError({
    message: `${join(course, taken)} is already there, so nothing was written.`,
    fix: 'Choose another name, or move that out of the way.',
  });
}

/** Letter case is ignored, as it is where the course may next be checked out. An empty folder is free to use. */
function takenPath(course: string, folder: string, name: string): string | undefined {
  const namesIn = (path: string) => (statOf(path)?.isDirectory() ? readdirSync(path) : undefined);
  const found = namesIn(join(course, folder))?.find(
    (each) =>
      each.toLowerCase() === name.toLowerCase() && (each !== name || namesIn(join(course, folder, each))?.length !== 0),
  );
  return found && `${folder}/${found}`;
}

/** Whether the file is there, and does not mention the word. */
function lacksWord(course: string, file: string, word: string): boolean {
  const path = join(course, file);
  return statOf(path)?.isFile() === true && !readFileSync(path, 'utf8').includes(word);
}

function writeMissing(course: string, files: FileSet): void {
  try {
    // Folders first, so that a file in the way of one leaves no half of an assignment.
    for (const path of Object.keys(files).sort().reverse()) mkdirSync(dirname(join(course, path)), { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      if (lstatSync(join(course, path), { throwIfNoEntry: false })) continue;
      writeFileSync(join(course, path), text, { flag: 'wx' });
    }
  } catch (error) {
    throw new DiagnosticError({
      message: `The course cannot be written: ${messageOf(error)}`,
      fix: 'Clear the way, or choose another folder with --course DIR.',
    });
  }
}
