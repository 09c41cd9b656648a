import { isCppFile } from '../../../model/rule-check.ts';
import type { Submission } from '../../../model/submission.ts';
import type { FileSet } from '../../../model/text.ts';
import { CppFile } from './file.ts';
import type { CppParser } from './parser.ts';
import type { Token } from './tokens.ts';

/** What rules know of the assignment, beyond their own checks. */
export interface Given {
  title: string;
  provided: FileSet;
  starter: FileSet;
}

export interface Macro {
  name: string;
  takesArguments: boolean;
  body: Token[];
}

/** One submission's C and C++, beside ours. All its rules share the trees, which `free` gives back. */
export class CppProgram {
  readonly parser: CppParser;
  readonly given: Given;
  readonly studentId: string | undefined;
  /** The student's files. */
  readonly files: CppFile[];
  readonly provided: CppFile[];
  /** The student's and the provided files' macros. A name may have several definitions. */
  readonly macros: Macro[];
  private readonly macroNames: Set<string>;
  private readonly others: CppFile[] = [];
  private starterFiles?: CppFile[];

  constructor(parser: CppParser, { files, origins, studentId }: Submission, given: Given) {
    this.parser = parser;
    this.given = given;
    this.studentId = studentId;
    this.files = Object.entries(files)
      .filter(([path]) => isCppFile(path) && !(path in given.provided))
      .map(([path, content]) => new CppFile(parser, path, content, origins[path]));
    this.provided = this.open(given.provided);
    this.macros = [...this.files, ...this.provided].flatMap(macrosOf);
    this.macroNames = new Set(this.macros.map(({ name }) => name));
  }

  /** The provided files and the starter. */
  get ours(): CppFile[] {
    this.starterFiles ??= this.open(this.given.starter);
    return [...this.provided, ...this.starterFiles];
  }

  /** Files of ours, which are freed with the rest. */
  open(files: FileSet): CppFile[] {
    const opened = Object.entries(files)
      .filter(([path]) => isCppFile(path))
      .map(([path, content]) => new CppFile(this.parser, path, content));
    this.others.push(...opened);
    return opened;
  }

  isMacro(name: string): boolean {
    return this.macroNames.has(name);
  }

  /** The macros that may expand to one of these words, directly, through others, or by pasting with `##`. */
  macrosYielding(words: string[]): Set<string> {
    const yielding = new Set<string>();
    const yields = ({ text }: Token, at: number, body: Token[]): boolean =>
      words.includes(text) || yielding.has(text) || (text === '#' && body[at + 1]?.text === '#');
    for (let before = -1; before < yielding.size; ) {
      before = yielding.size;
      for (const { name, body } of this.macros) if (body.some(yields)) yielding.add(name);
    }
    return yielding;
  }

  free(): void {
    for (const file of [...this.files, ...this.others]) file.free();
  }
}

function macrosOf({ directives }: CppFile): Macro[] {
  return directives.flatMap(({ name, operands: [macro, ...body] }) =>
    name === 'define' && macro
      ? { name: macro.text, takesArguments: body[0]?.text === '(' && body[0].start === macro.end, body }
      : [],
  );
}
