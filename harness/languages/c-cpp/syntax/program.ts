import type { FileSet } from '../../../model/text.ts';
import type { CodeSources, Handout } from '../../code.ts';

import type { TreeParser } from '../../parser.ts';

import { CppFile } from './file.ts';
import type { CppToken } from './tokens.ts';

export interface Macro {
  name: string;
  takesArguments: boolean;
  body: CppToken[];
}

/** One submission's C and C++, beside ours. All its rules share the trees, which `free` gives back. */
export class CppProgram {
  readonly parser: TreeParser;
  readonly handout: Handout;
  /** The student's files. */
  readonly files: CppFile[];
  readonly provided: CppFile[];
  /** The student's and the provided files' macros. A name may have several definitions. */
  readonly macros: Macro[];
  private readonly isInLanguage: (path: string) => boolean;
  private readonly macroNames: Set<string>;
  private readonly others: CppFile[] = [];
  private starterFiles?: CppFile[];

  constructor(parser: TreeParser, { files, origins, handout, isInLanguage }: CodeSources) {
    this.parser = parser;
    this.isInLanguage = isInLanguage;
    this.handout = handout;
    this.files = Object.entries(files)
      .filter(([path]) => this.isInLanguage(path) && !(path in handout.provided))
      .map(([path, content]) => new CppFile(parser, path, content, origins[path]));
    this.provided = this.open(handout.provided);
    this.macros = [...this.files, ...this.provided].flatMap(macrosOf);
    this.macroNames = new Set(this.macros.map(({ name }) => name));
  }

  /** The provided files and the starter. */
  get ours(): CppFile[] {
    this.starterFiles ??= this.open(this.handout.starter);
    return [...this.provided, ...this.starterFiles];
  }

  /** Files of ours, which are freed with the rest. */
  open(files: FileSet): CppFile[] {
    const opened = Object.entries(files)
      .filter(([path]) => this.isInLanguage(path))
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
    const yields = ({ text }: CppToken, at: number, body: CppToken[]): boolean =>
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
