import type { Assignment } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Submission } from '../model/submission.ts';
import type { FileSet } from '../model/text.ts';
import type { Breach } from './breach.ts';
import type { Node, TreeParser } from './parser.ts';
import type { SourceFile } from './source-file.ts';
import type { Lexeme } from './syntax.ts';

export type Handout = Pick<Assignment, 'title' | 'provided' | 'starter'>;

export interface CodeSources extends Pick<Submission, 'files' | 'origins'> {
  handout: Handout;
  isInLanguage(path: string): boolean;
  /** A language may have several grammars. */
  parserOf(path: string): TreeParser;
}

/** One submission's files in one language. All its rules share the trees, which `free` gives back. */
export interface Code<File = SourceFile> {
  parser: TreeParser;
  files: File[];
  /** Those of these files of ours that are in the language. They are freed with the rest. */
  open(files: FileSet): File[];
  /** What is wrong with a query that the grammar accepts. */
  queryMistake?(query: string): Omit<Diagnostic, 'place'> | undefined;
  free(): void;
}

/** What rules ask of code. Where the advice is the language's own, the answer is already a list of breaches. */
export interface Questions<File = SourceFile> {
  comments(file: File): Lexeme[];
  /** Those before the first code. */
  leadingComments(file: File): Lexeme[];
  includes(file: File): Include[];
  uses(sought: SoughtName, files: File[]): Use[];
  /** `unread` is where a syntax error may hide a match. */
  tree(file: File): {
    root?: Node;
    parser?: TreeParser;
    unread?: Omit<Use, 'file'>;
    doubtAbout(node: Node): string | undefined;
  };
  globals(files: File[]): Breach[];
  /** With no names, every function but the main one. */
  undocumented(functions: string[], files: File[]): Breach[];
  /** With no names, any class of the student's will do. */
  unusedClasses(names: string[], files: File[]): Breach[];
  wrongMembers(wanted: WantedMembers, files: File[]): Breach[];
  extraMethods(classes: string[], originals: FileSet, files: File[]): Breach[];
  /** Each class under every name that an author may give it. */
  classNames(files: File[]): string[];
}

export type Question = keyof Questions;

export const allQuestions: Question[] = [
  'comments',
  'leadingComments',
  'includes',
  'uses',
  'tree',
  'globals',
  'undocumented',
  'unusedClasses',
  'wrongMembers',
  'extraMethods',
  'classNames',
];

export interface Use {
  file: SourceFile;
  at?: number;
  /** Why it may not count. It completes "Staff will decide, because". */
  doubt?: string;
  /** Which of the functions in `inside` it is in. */
  within?: string;
}

export interface Include extends Pick<Use, 'at' | 'doubt'> {
  /** Undefined where that cannot be told. */
  header?: string;
  /** No line imports it: it is used by its full name, or a syntax error may hide it. */
  isImplied?: boolean;
  /** Whether it may be of this header. */
  mayBe(header: string): boolean;
  /** Whether it brings in a whole library, which has this header. */
  covers?(header: string): boolean;
}

export interface SoughtName {
  name: string;
  /** Only a call counts. */
  isCall: boolean;
  /** The name is `loop` or `recursion`. */
  isConstruct?: boolean;
  isForbidden: boolean;
  /** Functions. Only what is inside one of the first, if any are given, and outside all of the second, counts. */
  inside: string[];
  outside: string[];
}

export type Access = 'public' | 'protected' | 'private';

export type Trait = 'const' | 'override' | 'pure';

export interface WantedMembers extends Partial<Record<Trait, boolean>> {
  classes: string[];
  names: string[];
  access?: Access;
}
