import type { Limits } from './limits.ts';
import type { FileSet } from './text.ts';

/** Tests that a course already has. */
export interface Suite {
  framework: string;
  /** By path from the assignment's folder, which is where they lie beside the student's. */
  files: FileSet;
  /** Tests that the suite skips or disables are run all the same. */
  runsSkipped: boolean;
}

/** One test of a suite. */
export interface SuiteTest extends Suite {
  kind: 'suite';
  /** What the tester knows it by. Empty for the one case that stands for a suite which has yet to be recorded. */
  key: string;
  limits: Limits;
  ownTimeLimit: boolean;
  /** Its file has hidden tests too, and so is never handed out. */
  isMixed?: true;
}

/** What `record` found by running a suite on the staff solution. */
export interface RecordedSuite {
  /** Of the suite and the solution. */
  digest: string;
  tests: RecordedTest[];
}

export interface RecordedTest {
  id: string;
  key: string;
  name: string;
  weight?: number;
  hidden?: boolean;
  file?: string;
  lines?: [number, number];
  /** It is no case: the suite skips it, or gives it no weight. */
  unscored?: 'skipped' | 'weightless';
}
