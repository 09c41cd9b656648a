import type { CallChecks } from './call.ts';
import type { Place } from './diagnostic.ts';
import type { Unit } from './hunt.ts';
import type { Limits } from './limits.ts';
import type { Moment, Policy } from './policy.ts';
import type { RepairCosts } from './repair.ts';
import type { Rule } from './rule.ts';
import type { SuiteTest } from './suite.ts';
import type { FileSet, Text } from './text.ts';
import type { Transcript } from './transcript.ts';

/** An assignment with every default applied and every file read. Paths to authors' code are relative to the course. */
export interface Assignment {
  /** Its folder's name under cases/. */
  name: string;
  title: string;
  /** All that is taken from a student. */
  files: WantedFile[];
  /** Always our copy, by path in the build tree. */
  provided: FileSet;
  /** What students start from, and the staff solution. Empty when there is none. */
  starter: FileSet;
  solution: FileSet;
  programs: Record<string, Program>;
  cases: Case[];
  /** By name, in the order written. Absent when there is none. */
  generators?: Record<string, Generator>;
  rules: Rule[];
  repairs?: RepairCosts;
  rubric: Criterion[];
  policy: Policy;
  hiddenCases: HiddenCasePolicy;
  /** The C++ compiler that grades. */
  compiler?: { command: string; version?: string };
  buildLimits: Limits;
  bundle?: BundleSettings;
  /** Present in a copy that `gradecase bundle` wrote. */
  withheld?: Withheld;
}

export interface BundleSettings {
  /** Students are given the reference, compiled. */
  reference?: boolean;
  /** Ubuntu packages that builds or programs need. */
  packages?: string[];
  /** How long Gradescope has been told to let the autograder run. */
  gradescopeTimeLimitMs?: number;
}

/** What a bundle lacks, as far as it bears on a score. */
export interface Withheld {
  /** The weights of the hidden cases, by criterion. */
  weights: Record<string, number[]>;
  /** Ids of the public cases that count only if a hidden one passes. */
  neededBy: string[];
  /** By program, the files of which the real grader uses the staff's copy. */
  standIns: Record<string, string[]>;
}

export interface WantedFile {
  /** Its path in the build tree. A glob takes every file that matches, each under its own name. */
  path: string;
  /** A glob for its name in the upload, where that is not the last part of `path`. */
  match?: string;
  optional: boolean;
}

export interface HiddenCasePolicy {
  /** `openAssignment` makes this `everything` once `release` has passed and nobody can still hand in. */
  show: 'nothing' | 'verdict' | 'everything';
  release?: Moment;
}

export interface Program {
  /** The first whose `when` matches a file handed in is used. */
  toolchains: Toolchain[];
  /** Drivers and their headers, by path in the build tree. */
  staffFiles: FileSet;
  /** Staff versions of student files that this program does not grade, by the student file's path. */
  standIns: FileSet;
  reference?: Reference;
  place: Place;
}

/** One way to build a program. The language whose `kind` it is adds what else it needs. */
export interface Toolchain {
  kind: string;
  when?: string;
  /** Paths in the build tree, or globs over it. Absent where any file may be used. */
  sources?: string[];
  /** The libraries that it may use. Absent where they are not declared. */
  requires?: string[];
  /** Each case's limits are raised to these. */
  limits?: Limits;
}

export type Reference =
  | ({ kind: 'function' } & AuthorFunction)
  /** Run in a folder that holds `files`, which come from reference/<assignment>/. */
  | { kind: 'command'; build: string[][]; run: string[]; files: FileSet };

export interface AuthorFunction {
  file: string;
  /** The export's name, or `default`. */
  name: string;
}

export interface Case {
  /** `<case file's name>/<id>` */
  id: string;
  name: string;
  hint?: string;
  weight: number;
  hidden: boolean;
  program: string;
  /** Ids of cases that must pass for this one to count. There is no cycle. */
  needs: string[];
  test: Test;
  /** Present until the case is given its stored input, so never in a suite. */
  generated?: Generated;
  place: Place;
}

/** What a case does. Each has its entry in the table of case kinds. */
export type Test = IoTest | CompileTest | SuiteTest;

/** Its input is the calls, one to a line, and its transcript says what each returns. */
export type CallTest = IoTest & { kind: 'call'; checks: CallChecks };

export interface Generated {
  /** The id that the `count` cases share, before their numbers. */
  set: string;
  generator: string;
  seed: string;
  count: number;
  index: number;
}

export interface Generator {
  /** Exports a fast-check arbitrary. */
  inputs: AuthorFunction;
  program: string;
  /** What a step of its inputs is called. */
  unit: Unit;
  /** Where its finds count. */
  criterion?: string;
  hint?: string;
  /** How each input is run and judged. Its own input is empty. */
  test: IoTest;
  place: Place;
}

export interface CompileTest {
  kind: 'compile';
  code: Text;
  /** Said in place of the compiler's errors. */
  message: string;
}

/** Gives a program input, and compares its output. */
export interface IoTest {
  kind: 'run' | 'call';
  input: Text;
  /** `turns` types a line whenever the program waits; `at-once` hands over everything and closes the input. */
  typing: 'turns' | 'at-once';
  args: string[];
  /** Placed in the working folder. */
  files: FileSet;
  /** The statuses accepted. When absent: the reference's, or 0 where there is no expected transcript. */
  exit?: number[] | 'any';
  limits: Limits;
  /** The case itself sets a time limit, which is then never shortened. */
  ownTimeLimit: boolean;
  compare: Comparison;
  patterns: Pattern[];
  /** For a checker: run `least` times, then again until it passes or `most` is reached. */
  runs: { least: number; most: number; apartMs: number };
  /** A run under the sanitizers must be clean too. */
  sanitize: boolean;
  /** Expected stdout given by the author, in place of a recorded transcript. */
  output?: Text;
}

export const tolerances = [
  'trailing-space',
  'white-space',
  'letter-case',
  'line-endings',
  'terminal-escapes',
  'last-newline',
] as const;
export type Tolerance = (typeof tolerances)[number];

export interface Comparison {
  /** Compare stdout, or its view where there is one. */
  stdout: boolean;
  stderr: boolean;
  files: string[];
  ignore: Tolerance[];
  /** Numbers agree when within either margin. */
  numbers?: { absolute: number; relative: number };
  view?: AuthorFunction;
  checker?: AuthorFunction;
}

export interface Pattern {
  must: 'appear' | 'not-appear';
  /** Plain text, or the source of a regular expression (flags `m` and `u`). */
  text: string;
  regex: boolean;
  ignoreCase: boolean;
  /** Turn 0 is what is printed before any input, turn n what follows the nth line. Absent: the whole run. */
  turn?: number | 'last';
  message?: string;
}

export interface Criterion {
  id: string;
  title: string;
  points: number;
  /** Marked by staff; it has no cases. */
  manual: boolean;
  /** Ids, in the assignment's order. */
  cases: string[];
  /** Ids of rules. They count like cases, except in a manual criterion, where they only inform the marker. */
  rules: string[];
  /** Its points do not raise the maximum. */
  bonus: boolean;
  scoring: 'proportional' | 'all-or-nothing';
  /** `ignored`: a `wrong-format` case earns its points here. */
  whiteSpace: 'counts' | 'ignored';
  /** So does one that is `wrong-format` by a slip. */
  wording?: 'ignored';
  /** It counts only when these criteria together reach this percentage of their points (0: anything above nothing). */
  needs?: { criteria: string[]; percent: number };
  place: Place;
}

/** An author's TypeScript, bundled into one CommonJS script. */
export interface CompiledModule {
  code: string;
  sourceMap: string;
}

/** All that it takes to examine a submission, as plain JSON. */
export interface TestPlan {
  assignment: Assignment;
  /** By case id, for each case that compares anything. */
  expected: Record<string, Transcript>;
  /** Views and checkers, by `AuthorFunction.file`. */
  modules: Record<string, CompiledModule>;
  /** By program, its reference's fixed words. Present where a criterion judges past slips. */
  messages?: Record<string, Text[]>;
}

export function comparesWithExpected({ compare }: IoTest): boolean {
  return compare.stdout || compare.stderr || compare.files.length > 0;
}
