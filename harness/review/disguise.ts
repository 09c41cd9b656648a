import { posix } from 'node:path';
import type { Entry } from '../model/entry.ts';
import type { Submission } from '../model/submission.ts';
import type { Token } from '../report/highlight.ts';
import { withHighlighting } from '../report/highlight.ts';
import { draw } from '../text/draw.ts';
import type { FileView } from './protocol.ts';
import { fileViewOf, type StudentFile } from './student-files.ts';

const hidden = '‹hidden›';
const email = /[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+/g;
const longNumber = /\d{6,}/g;
const fileName = /(?<![\p{L}\d_/-])[\p{L}\d_/-]+\.[a-z]\w*/gu;
/** A line such as `Student name: ...` or `@author ...`. `File name: ...` is none. */
const labelled =
  /^\W*(?:(?:(?:student|full|my|first|last|user)\W?)?(?:name|s?id|netid|number|no|e-?mail(?: address)?)\W{0,3}[:=]|student\s*:|authors?\b:?|(?:(?:written|created|made) )?by\b:?)\s*/i;
/** A header comment is looked for within so many lines. */
const headerLines = 40;

export type Author = Pick<Entry, 'id' | 'student'>;

/** Hides who wrote one submission, as far as that can be found. */
export class Disguise {
  readonly #files: StudentFile[];
  readonly #wanted: string[];
  /** What could only be this student, wherever it stands. */
  readonly #certain: RegExp;
  /** Also each word of the name. Those are left alone in code, where `King` or `Long` means something else. */
  readonly #possible: RegExp;
  /** In a file's name, words run together. */
  readonly #inPaths: RegExp;
  /** Upload paths, and what is shown for each. */
  readonly #paths: [string, string][];

  /** The student's own folders, which may bear a name that we were never told. */
  readonly #folders: string[];
  readonly #inFolders: RegExp;

  /** `wanted` holds the paths that the assignment asks for. Without the grammars, no comment would be found. */
  static of(entry: Entry, files: StudentFile[], wanted: string[], partners: Author[] = []): Promise<Disguise> {
    return withHighlighting(() => new Disguise(entry, files, wanted, [entry, ...partners]));
  }

  private constructor({ submission }: Entry, files: StudentFile[], wanted: string[], authors: Author[]) {
    const names = authors.map(({ student }): string[] => student?.name?.match(/[\p{L}\p{M}\d]+/gu) ?? []);
    const orders = names
      .filter((words) => words.length > 1 || /\p{Lo}{2}/u.test(words[0] ?? ''))
      .flatMap((words) => [
        words,
        [...words.slice(1), ...words.slice(0, 1)],
        [...words.slice(-1), ...words.slice(0, -1)],
      ]);
    const ids = authors
      .flatMap(({ id, student }) => [id, submission?.studentId, student?.email, student?.email?.split('@')[0]])
      .flatMap((one) => one ?? []);
    const headers = files.flatMap((file) => headerOf(fileViewOf(file)).map(commentIn));
    const withSign = headers.flatMap((line) => [...(line.match(email) ?? []), ...(line.match(longNumber) ?? [])]);
    const unique = [...ids.filter((one) => one.length > 4 && /[\d@.]/.test(one)), ...withSign];
    const certain = [
      ...unique.map((one) => `(?<!\\d)${literal(one)}(?!\\d)`),
      ...orders.map((order) => wholeWord(order.join('[^\\p{L}\\d]{0,3}'))),
    ];
    const parts = [...ids, ...names.flat()].filter((one) => one.length > 1).map(literal);
    this.#certain = anyOf(certain);
    this.#possible = anyOf([...certain, ...parts.map(wholeWord)]);
    this.#inPaths = anyOf([...certain, ...parts.map((one) => (one.length > 2 ? one : wholeWord(one)))]);
    this.#files = files;
    this.#wanted = wanted;
    const asked = new Set(wanted.flatMap((path) => path.split('/')));
    const folders = files.flatMap(({ ownPath }) => ownPath.split('/').slice(0, -1)).filter((name) => !asked.has(name));
    this.#folders = [...new Set(folders.flatMap((name) => [name, draw(name)]))];
    this.#inFolders = anyOf(
      this.#folders
        .map(literal)
        .flatMap((name) => [`(?<![\\p{L}\\d‹])${name}(?=[/\\\\])`, `(?<=["\`])${name}(?=["\`])`]),
    );
    const archive = submission?.packaging?.kind === 'archive' ? [submission.packaging.name] : [];
    this.#paths = [
      ...files.map((file): [string, string] => [file.ownPath, this.#path(file.path)]),
      ...archive.map((name): [string, string] => [name, hidden + posix.extname(name)]),
    ];
  }

  /** A sentence of ours, which may quote the student's output, source or paths. */
  text(text: string): string {
    const whole = this.#paths.find(([own]) => text === own || text === draw(own));
    if (whole) return whole[1];
    // A path that is only the end of the one shown, or the whole of it, says nothing of who wrote it.
    const paths = this.#paths.filter(([own, shown]) => !shown.endsWith(own));
    const placed = paths.reduce((so, [own, shown]) => so.split(draw(own)).join(shown).split(own).join(shown), text);
    return this.#fileNames(this.#withoutFolders(placed).replace(this.#certain, hidden));
  }

  /** Every string within a value. */
  all<Value>(value: Value): Value {
    return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === 'string' ? this.text(part) : part));
  }

  files(): FileView[] {
    return this.#files.map((file) => {
      const view = fileViewOf(file);
      const header = headerOf(view).length;
      const lines = view.lines.map((line, at) => (at < header && withoutSignature(line)) || this.#line(line));
      return { ...view, name: draw(this.#path(file.path)), lines };
    });
  }

  /** For the report, which highlights the source itself. */
  submission(): Pick<Submission, 'files' | 'origins'> {
    const textOf = (line: Token[]): string => line.map(({ text }) => text).join('');
    // The report quotes the student's own copy, which a corrected file is not.
    const views = this.files().filter((_, at) => !this.#files[at]?.corrected);
    return {
      files: Object.fromEntries(views.map(({ name, lines }) => [name, lines.map(textOf).join('\n')])),
      origins: Object.fromEntries(views.map(({ name }) => [name, name])),
    };
  }

  #line(line: Token[]): Token[] {
    return line.map(({ text, kind }) => ({
      text:
        kind === 'comment'
          ? this.#fileNames(this.#withoutFolders(text).replace(this.#possible, hidden))
          : text.replace(this.#certain, hidden),
      kind,
    }));
  }

  /** They are numbered, so that files of one name in two folders stay apart. */
  #withoutFolders(text: string): string {
    return text.replace(this.#inFolders, (name) => `‹${this.#folders.indexOf(name) + 1 || 'hidden'}›`);
  }

  #fileNames(text: string): string {
    return text.replace(fileName, (name) => this.#path(name));
  }

  #path(path: string): string {
    const isAskedFor = this.#wanted.some((wanted) => wanted === path || wanted.endsWith(`/${path}`));
    // What is hidden already stays as it is, even for a student called Den.
    const hide = (part: string): string => part.replace(this.#inPaths, hidden);
    return isAskedFor ? path : this.#withoutFolders(path).split(hidden).map(hide).join(hidden);
  }
}

/** The lines before the first that holds code. Includes may come before a header comment. */
function headerOf({ lines }: FileView): Token[][] {
  const isCode = (line: Token[]): boolean =>
    !/^\s*(#|import\b|from\b|package\b|using\b|"""|''')/.test(line.map(({ text }) => text).join('')) &&
    line.some(({ text, kind }) => !kind && text.trim());
  const start = lines.slice(0, headerLines);
  const end = start.findIndex(isCode);
  return end < 0 ? start : start.slice(0, end);
}

/** A line that is all comment or docstring, as text. */
function commentIn(line: Token[]): string {
  const isComment = line.every(
    ({ text, kind }) => ['comment', 'string', 'control'].includes(kind ?? '') || !text.trim(),
  );
  return isComment ? line.map(({ text }) => text).join('') : '';
}

/** A name that we were never told usually follows a label, or shares its line with an address or a number. */
function withoutSignature(line: Token[]): Token[] | undefined {
  const text = commentIn(line);
  const hasContact = text.search(email) >= 0 || text.search(longNumber) >= 0;
  const lead = labelled.exec(text)?.[0] ?? (hasContact ? /^[\s/*#"']*/.exec(text)?.[0] : undefined);
  if (lead === undefined || !/[\p{L}\d]/u.test(text.slice(lead.length))) return undefined;
  return [{ text: `${lead}${hidden}${/\*\/\s*$/.test(text) ? ' */' : ''}`, kind: 'comment' }];
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Scripts without letter case are written without spaces, so they have no edges to go by. */
function wholeWord(pattern: string): string {
  const letter = '[\\p{Ll}\\p{Lu}\\d]';
  return `(?<!${letter})${pattern}(?!${letter})`;
}

function anyOf(patterns: string[]): RegExp {
  const longestFirst = [...new Set(patterns)].sort((one, other) => other.length - one.length);
  return new RegExp(longestFirst.join('|') || '(?!)', 'giu');
}

/** A fault names the file that it is in, and so a student. */
export function withoutIds(message: string, hideNames: boolean): string {
  if (!hideNames) return message;
  return message.replace(
    /(?<=\b(?:students|patches)\/)[^/\n]+?(?=\.yaml|\/)|(?<=results of ).+(?= are missing)/g,
    '‹hidden›',
  );
}
