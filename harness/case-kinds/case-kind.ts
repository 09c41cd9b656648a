import type * as z from 'zod';
import type { AuthorHost } from '../author-code/author-host.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { AuthorFunction, Case, IoTest, Test, TestPlan, Toolchain } from '../model/assignment.ts';
import type { CaseEvidence } from '../model/evidence.ts';
import type { SuiteTest } from '../model/suite.ts';
import type { Text } from '../model/text.ts';
import type { Transcript } from '../model/transcript.ts';
import type { SandboxPool } from '../sandbox/sandbox-pool.ts';
import type { Folder } from '../yaml/folder.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { Section } from '../yaml/shapes.ts';
import type { CaseMistake } from './case-mistakes.ts';
import type { Settings, settingsShape } from './settings-schema.ts';

/** All that the harness knows of one kind of case. */
export interface CaseKind<Own extends Test = Test, Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** The key that makes a case one of these. The kind that has none takes the rest. */
  key?: string;
  /** Its keys in a case. */
  schema: Shape;
  /** It reports what a toolchain of the program could not check. */
  read(source: CaseSource<Shape>): Own;
  /** The inverse, for bundles. */
  write(test: Own, target: CaseTarget): object;
  /** What a hidden case would give away, and the data files that students may have all the same. */
  texts(test: Own): { own: Text[]; data?: Text[] };
  /** The test, with each of the author's functions that judge it replaced. */
  mapCode?(test: Own, replace: (code: AuthorFunction) => AuthorFunction): Own;
  /** The run of the reference whose transcript it expects, if any. */
  record?(test: Own): IoTest | undefined;
  /** What is wrong with a case, now that its reference has answered. A doubt is only a warning. */
  misfits?(test: Own, transcript: Transcript, toolchains: Toolchain[]): (CaseMistake & { isDoubt?: boolean })[];
  /** By case id. It takes many cases, so that one process can serve them. */
  examine(batch: Batch<Own>): Promise<Record<string, CaseEvidence>>;
}

/** A case as written. */
export interface CaseSource<Shape extends z.ZodRawShape = z.ZodRawShape> {
  id?: string;
  written: Section<Shape & typeof settingsShape>;
  /** The top of its file, which may hold defaults. */
  file: Section<Shape & typeof settingsShape>;
  /** From the assignment's to the case's own. */
  layers: Settings[];
  isPair?: boolean;
  /** What the record says of a case that is one of a suite's tests. */
  suiteTest?: Omit<SuiteTest, 'kind' | 'limits' | 'ownTimeLimit'>;
  /** Its input is yet to be made. */
  isGenerated?: boolean;
  /** Absent where a mistake hides it, or the case was checked before it went into a bundle. */
  program?: { name: string; toolchains: Toolchain[]; lacksReference: boolean };
  /** The paths and globs that are taken from students. */
  wanted: string[];
  folder: Folder;
  report: Report;
}

export interface CaseTarget {
  /** The assignment's, from the course. */
  folder: string;
  /** How a text is written: in place, or as a file. */
  place(role: string, text: Text): Text | { file: string };
  /** Writes a file that several cases name, and gives its path. */
  share?(path: string, text: Text): string;
}

/** Cases of one kind and one program of one submission, all public or all hidden. */
export interface Batch<Own extends Test = Test> extends Pick<TestPlan, 'expected' | 'modules' | 'messages'> {
  cases: (Case & { test: Own })[];
  build: ProgramBuild;
  pool: SandboxPool;
  host: AuthorHost;
  /** What this program's public cases showed, when these are its hidden ones. */
  before: CaseEvidence[];
  locatesCrashes: boolean;
  /** The case's evidence: an earlier run's while `inputs`, the case and the tools are unchanged, or else what `find` gives. */
  evidence(each: Case, inputs: unknown, find: () => Promise<CaseOutcome>): Promise<CaseEvidence>;
  /** What an earlier run found, whether or not it holds. */
  earlier(each: Case): CaseEvidence | undefined;
}

/** With a key only where that is `unsettled`. */
export type CaseOutcome = Omit<CaseEvidence, 'key'> & { key?: string };
