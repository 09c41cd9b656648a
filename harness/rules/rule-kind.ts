import type * as z from 'zod';
import type { Breach } from '../languages/breach.ts';
import type { Compilation, Inspector } from '../languages/builder.ts';
import type { Built } from '../languages/built.ts';
import type { Code, Handout, Question, Questions } from '../languages/code.ts';
import type { Language } from '../languages/language.ts';
import type { SourceFile } from '../languages/source-file.ts';
import type { Toolchain } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { RuleCheck, RuleFile } from '../model/rule.ts';
import type { Submission } from '../model/submission.ts';
import type { FileSet } from '../model/text.ts';
import type { Transcript } from '../model/transcript.ts';

/** All that the harness knows of one kind of rule. `Fields` are JSON, and part of the assignment's digest. */
export interface RuleKind<Written = unknown, Fields = object> {
  schema: z.ZodType<Written>;
  description: string;
  /** Without it the check has no fields. Undefined after a mistake. Its `files`, if any, replace those chosen. */
  read?(written: Written, context: RuleContext): Fields | undefined;
  /** The YAML that `read` would read as this. By default `true`. */
  write?(check: Fields): unknown;
  /** What is required, as a student reads it. `named` is the rule's `in`, and `within` is " in a and b" or empty. */
  title(check: Fields & Pick<RuleCheck, 'files'>, within: string, named: string[]): string;
  /** Where it must hold. By default in all its files together. */
  holds?: Holding | ((check: Fields) => Holding);
  /** It reads code, in the languages that answer this. */
  asks?: Question;
  /** It reads what these builds say. `need` completes "This rule needs". */
  builds?: { need: string; serves(toolchain: Toolchain): boolean | undefined };
  /** It runs the public cases again, on builds of its own. */
  runsCases?: true;
  /** `in` may name the student's copy of a provided file. */
  readsProvided?: true;
  /** It judges how work was handed in, so it applies even with none of its files. */
  readsUpload?: true;
  /** Mistakes that only a parser can find. `path` is that of a file in the grammar that is meant. */
  validate?(check: Fields, code: Code & Questions, language: Language, path: string): Omit<Diagnostic, 'place'>[];
  check(check: Fields & RuleCheck, work: RuleWork): Breach[] | RuleOutcome | Promise<Breach[] | RuleOutcome>;
}

export type Holding = 'in-each-file' | 'in-any-file' | 'of-upload';

export interface RuleContext {
  files: RuleFile[];
  /** Whether the rule has `in`. */
  isNamed: boolean;
  /** The starter and the provided files. */
  ours(): FileSet;
  mistake(message: string, fix: string): undefined;
}

export interface RuleWork {
  /** Those that the rule is about. With `asks`, they are of one language, and `code` is there. */
  files: SourceFile[];
  code: Code & Questions;
  submission: Submission;
  handout: Handout;
  builds: Builds;
}

/** One submission's builds, for the rules that read or run them. */
export interface Builds {
  /** Digest of all that decides what the compilers say. */
  key: string;
  /** The first line of each compiler's `--version`. */
  versions: Record<string, string>;
  compilations(): Promise<Compilation[]>;
  /** The programs that have an inspector, and that build. */
  inspected(): Promise<Inspected[]>;
}

export interface Inspected {
  inspector: Inspector;

  /** Public ones only, since what a run shows is told to the student. */
  cases: { id: string; run(program: Built): Promise<Transcript> }[];
}

export interface RuleOutcome {
  breaches: Breach[];
  /** Why the rule, or a part of it, could not be applied. It counts only where there is no breach. */
  notApplicable?: string;
  /** It may come out otherwise next time, so it is not kept. */
  isUnsettled?: boolean;
}

/** Infers the types from `schema` and `read`. */
export const ruleKind = <Written, Fields = object>(kind: RuleKind<Written, Fields>): RuleKind<Written, Fields> => kind;
