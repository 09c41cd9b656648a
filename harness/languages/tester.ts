import type { Suite } from '../model/suite.ts';
import type { FileSet } from '../model/text.ts';

/**
 * A tester is a real test framework with a reporter of ours. It is started with empty input, and:
 *
 * 1. reads `testsFile`, and opens `reportsFile`, before any of the student's code runs. The first holds the keys of the
 *    tests to run, one to a line. With no key, it runs them all;
 * 2. runs those tests one at a time, in the suite's own order, reporting `Started` before each one's set-up and then its
 *    `TestResult`. What fails for a whole file or group, such as an import or a shared set-up, is the result of each of its
 *    tests that were asked for. Where it cannot tell which those are, it reports `Broken`;
 * 3. may die at any point. It is started again for the tests that have no result.
 *
 * A report is one line of JSON in `reportsFile`, written at once. A tester keeps no clock. Nothing that a student hands in
 * may configure it, or add a test.
 */
export const testsFile = '.gradecase-tests';
export const reportsFile = '.gradecase-reports';

export interface Started {
  /** A test's key: one line of text that is the same in every run, whatever the student's code does. */
  started: string;
}

export interface TestResult {
  key: string;
  status: 'passed' | 'failed' | 'skipped';
  /** What its id is made of: its groups, outermost first, then its own name with any parameters. Not its file. */
  path: string[];
  /** For people, where the framework has something better than `path`. */
  title?: string;
  /** Of the suite's files, the one that it is in. */
  file?: string;
  /** From the suite's own annotations. `lines` are the first and last of a hidden test's source. */
  weight?: number;
  hidden?: boolean;
  lines?: [number, number];
  /** How much of `weight` the test itself gave. */
  score?: number;
  failure?: TestFailure;
}

export interface TestFailure {
  /** In the framework's words, without colours or a stack. */
  message: string;
  /** As the language writes them, where the framework gives both. */
  expected?: string;
  actual?: string;
  /** For an exception that is not a failed assertion, as the runtime would print it. */
  trace?: string;
  /** The line of the suite at which it failed. */
  at?: { file: string; line: number };
  /** The function, class or method that the test needs and the student's code lacks. */
  missing?: string;
}

export interface Broken {
  broken: TestFailure;
}

/** What must be known of a framework before anything is built. */
export interface Framework {
  /** The kinds of toolchain that it can test. */
  kinds: string[];
  /** These join the toolchain's `requires`, so that they are looked for, installed and bundled like any library. */
  requires(files: FileSet): string[];
  /** Its toolchains have no `requires` in YAML, so all that they require comes from their suites. */
  isImplied?: true;
  /** The suite's files without these hidden tests, with every other line where it was. Needed where tests can be `hidden`. */
  without?(suite: Suite, tests: Pick<TestResult, 'file' | 'lines'>[]): FileSet;
}
