import type * as z from 'zod';
import type { Assignment, CompileTest, Toolchain } from '../model/assignment.ts';
import type { Step } from '../model/call.ts';
import type { Place } from '../model/diagnostic.ts';
import type { Suite } from '../model/suite.ts';
import type { Text } from '../model/text.ts';
import type { Transcript } from '../model/transcript.ts';
import type { Cache } from '../store/cache.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { Placed, Section } from '../yaml/shapes.ts';
import type { Breach } from './breach.ts';
import type { StepOutcome, StepRunner } from './build-step.ts';
import type { BuildTree } from './build-tree.ts';
import type { Built, FailedBuild } from './built.ts';
import type { Dialect } from './caller.ts';
import type { Lending } from './commands/surroundings.ts';
import type { Framework } from './tester.ts';

/** How one language's programs are declared, and built. */
export interface Builder<Own extends Toolchain = Toolchain, Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** By the `kind` of its toolchains, the key that declares one. */
  keys: Record<string, string>;
  schema: Shape;
  /** One for each of its kinds that is written. It has no toolchain where a mistake leaves none. */
  read(written: Section<Shape>, report: Report): { key: string; toolchain?: Own; sources?: Placed<string>[] }[];
  /** The inverse, for bundles. */
  write(toolchain: Own): object;
  /** What checks it allows. One that it does not is refused when the assignment loads. */
  abilities(toolchain: Own): { warnings?: boolean; sanitizers?: boolean; snippets?: boolean; inspector?: boolean };
  /** Absent where its functions cannot be called. */
  dialect?(toolchain: Own): Dialect;
  /** The test frameworks that it can run, by their names in YAML. */
  frameworks?: Record<string, Framework>;
  /** The commands that it names, installed or not. */
  commands?(toolchain: Own): string[];
  /** Finds the tools for these toolchains, and throws where one that everybody needs is missing. */
  locate(toolchains: Own[], search: ToolSearch): Promise<Located<Own>>;
}

export interface ToolSearch {
  assignment: Pick<Assignment, 'compiler' | 'rules' | 'withheld'>;
  /** Its libraries are looked for first. */
  course?: string;
  /** Programs will run as another user, who sees this machine's own folders. */
  asAnotherUser?: boolean;
  /** What every language gives to commands that have these words. */
  lend?(words: string[]): Promise<Lending[]>;
  /** The value of --compiler. */
  compiler?: string;
  cache: Cache;
  /** Absent when nothing is to be reused, and no shortcut taken. */
  cacheDir?: string;
}

export interface Located<Own extends Toolchain = Toolchain> {
  /** Sandboxes can run these. */
  commands: string[];
  /** Where those of them lie that are not found on the PATH. */
  paths?: Record<string, string>;
  /** Those of them that must answer `--version`, or nothing is graded. */
  required?: string[];
  /** Folders that sandboxes may read, by name. */
  shared?: Record<string, string>;
  /** The same, for folders that do not change during a run. */
  libraries?: Record<string, string>;
  open(machine: Machine): Promise<Installed<Own>>;
}

export interface Machine {
  /** The first line of each command's `--version`. */
  versions: Record<string, string>;
  /** Changes with any tool or library. */
  digest: string;
  /** Runs a command in a sandbox, or remembers how that went. */
  probe(command: string[]): Promise<Transcript>;
}

export interface Installed<Own extends Toolchain = Toolchain> {
  /** Whatever decides a build besides its toolchain and the tools' versions. It holds no path of this machine. */
  fingerprint?: unknown;
  /** For when these are not the tools that the assignment names. */
  note?: string;
  /** It builds nothing until it is asked to. */
  build(toolchain: Own, context: BuildContext): Build;
}

export interface BuildContext {
  tree: BuildTree;
  /** The toolchain's, with globs expanded. One that is required and was not handed in is still listed. */
  sources: string[];
  steps: StepRunner;
  explain(failure: StepOutcome): FailedBuild;
}

/** One program of one submission. */
export interface Build {
  /** The part of the tree that the program depends on; by default, all of it. */
  inputs?: unknown;
  program(): Promise<Built>;
  /** The driver for calls such as these: see `caller.ts`. No value of theirs may go into it, since some are hidden. */
  caller?(cases: Step[][]): Promise<Built>;
  /** The program that runs this suite on the student's code: see `tester.ts`. */
  tester?(suite: Suite): Promise<Built>;
  /** Staff's sources lie where the program can read them. */
  exposesStaffFiles?: boolean;
  /** What compilers said in building it. No step is run twice. */
  compilations?(): Promise<Compilation[]>;
  sanitizer?: Sanitizer;
  inspector?: Inspector;
  snippets?: {
    inputs(code: Text): unknown;
    /** Undefined when the code compiles. */
    compile(test: CompileTest): Promise<FailedBuild | undefined>;
  };
}

/** What a compiler said about some of the student's files. */
export interface Compilation extends Pick<StepOutcome, 'log' | 'ending'> {
  compiler: string;
  /** The one file compiled. Absent for an author's own command. */
  source?: string;
  /** The student's files that it could read. */
  studentPaths: string[];
}

/** Looks for mistakes that right output can hide. Nothing is built until it is asked for. */
export interface Inspector {
  /** Likely bugs in the student's own files, whatever warnings the author's flags ask for. */
  warnings(): Promise<Warning[]>;
  /** The program, with something other than zero in memory that it has not set. */
  refilled(): Promise<Built>;
  /** The program, which says at exit what it has leaked. */
  counted(): Promise<Built>;
  /** From the stderr of such a run. Undefined where it did not say. */
  readLeak(stderr: Text): Leak | undefined;
}

export interface Warning extends Breach {
  /** It is about a variable that is read before it is set. */
  isUnset: boolean;
}

export interface Leak {
  blocks: number;
  bytes: number;
  /** Why the count may be too high. */
  doubt?: string;
}

/** A slower build of the program, which reports undefined behaviour. */
export interface Sanitizer {
  program(): Promise<Built>;
  env: Record<string, string>;
  /** For the student: how such a build is made. */
  how: string;
  /** The first finding in a run's stderr. It throws where the sanitizer itself failed. */
  read(stderr: Text): SanitizerFinding | undefined;
}

export interface SanitizerFinding {
  /** What the program did, to follow "it". Absent when the report only shows where it stopped. */
  fault?: string;
  place?: Place;
  sourceLine?: string;
}
