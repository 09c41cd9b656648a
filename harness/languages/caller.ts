import type { Notation } from '../calls/notation.ts';
import type { Value } from '../model/call.ts';

/**
 * A driver is the program that makes a case's calls on a student's code. It is started with empty input, and:
 *
 * 1. reads `callsFile`, a JSON list of cases, each a list of `Step`s, and opens `resultsFile`, before any of the student's code runs;
 * 2. loads the student's code, and reports `Loaded`;
 * 3. makes each case's calls on fresh state. After loading and after each step it flushes what was printed, prints
 *    `stepMark`, and then reports; a case ends early after `missing` or `unfit`, and always with `{ "done": true }`;
 * 4. may stop after any case, with any status, as it must once a case has left state behind, such as a file. It is
 *    started again for the rest. If a case crashes or exits, the driver ends in the same way, without `done`.
 *
 * A report is one line of JSON in `resultsFile`, written at once. A driver keeps no clock, and compares nothing.
 */
export const callsFile = '.gradecase-calls';
export const resultsFile = '.gradecase-results';
export const stepMark = '\0gradecase\0';

export interface Loaded {
  loaded: true;
  /** The first statement outside any function that failed, and was passed over. `input` and `exit` say what it tried to do. */
  skipped?: { why: 'input' | 'exit' | 'error'; trace: string };
}

export type Outcome =
  /** A step that binds a name reports `{}`, as does one that returns nothing. */
  | { returns?: Value }
  /** `types` has its own first, and then those that it extends. `trace` is as the runtime would print it. */
  | { throws: { types: string[]; message: string; trace?: string } }
  /** `missing` is the name as the case writes it, and `among` are those that there are. */
  | { missing: string; among: string[] }
  /** It is there, and cannot be called so. This completes "… cannot be called, because". */
  | { unfit: string };

export type ExceptionKind = 'value' | 'index' | 'key' | 'zero' | 'type' | 'state';

/** What call cases must know of a language before anything is built. */
export interface Dialect {
  /** As in a sentence. */
  language: string;
  notation: Notation;
  /** Why the language cannot hold this, to follow "because". It is asked of each part of a value too. */
  refuses?(value: Value): string | undefined;
  /** It has no objects and no exceptions. */
  isPlain?: boolean;
  /** In its present and its past tense. */
  verb: [string, string];
  /** The standard exceptions that stand for each other across languages. */
  exceptions: Record<ExceptionKind, string[]>;
  /** Those that show a bug or unwritten code, and so are never the exception that a case asks for. */
  accidents: string[];
}
