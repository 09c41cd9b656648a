import { posix } from 'node:path';
import type { Assignment, CompileTest, DeclaredBuild, Program, Toolchain } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { Explanation } from '../model/explanation.ts';
import type { Submission } from '../model/submission.ts';
import { type StepOutcome, type StepRunner, succeeded } from './build-step.ts';
import { type BuildTree, buildTree, includableFrom, isGlob, sourcePaths, type TreeFile } from './build-tree.ts';
import type { Built } from './built.ts';
import { type FailedBuild, failedBuild } from './built.ts';
import { DeclaredBuilder } from './c-cpp/compile-and-link.ts';
import { type Compilers, missingCompiler } from './c-cpp/compilers.ts';
import { flagsFor } from './c-cpp/repeatable.ts';
import type { Shortcuts } from './c-cpp/shortcuts.ts';
import { buildByCommands } from './commands/build.ts';
import { explainMissing, explainProbeFailure } from './explain-build.ts';

const sanitizerFlags = [
  '-g1',
  '-O0',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-fno-omit-frame-pointer',
];
const probePath = 'compile-check';

/** What a compiler said about some of the student's files. */
export interface Compilation extends Pick<StepOutcome, 'log' | 'ending'> {
  compiler: string;
  /** The one file compiled. Absent for an author's own command. */
  source?: string;
  /** The student's files that it could read. */
  studentPaths: string[];
}

/** One program of one submission. Nothing is built until it is asked for. */
export class ProgramBuild {
  readonly tree: BuildTree;
  /** Digest of the toolchain and of the files that the program is built from. */
  readonly key: string;
  private readonly steps: StepRunner;
  private readonly compilers: Compilers;
  private readonly shortcuts: Shortcuts | undefined;
  readonly toolchain: Toolchain | undefined;
  private readonly sources: string[];
  private readonly missing: Explanation | undefined;
  private plainBuild: Promise<Built> | undefined;
  private sanitizedBuild: Promise<Built> | undefined;

  constructor(
    assignment: Assignment,
    program: Program,
    submission: Submission,
    steps: StepRunner,
    compilers: Compilers,
    shortcuts: Shortcuts | undefined,
    toolchain: Toolchain | undefined,
  ) {
    this.shortcuts = shortcuts;
    this.steps = steps;
    this.compilers = compilers;
    this.tree = buildTree(assignment, program, submission);
    this.toolchain = toolchain;
    const declared = this.declared();
    const isOptional = (path: string): boolean => assignment.files.some((file) => file.path === path && file.optional);
    this.sources = declared
      ? sourcePaths(declared, this.tree).filter((path) => path in this.tree || !isOptional(path))
      : [];
    this.missing = this.findMissing(assignment, program);
    const used = declared ? this.sources.map((path) => this.filesFor(this.tree[path])) : this.tree;
    this.key = digestOf([this.toolchain ?? null, this.sources, used, this.missing ?? null]);
  }

  get canSanitize(): boolean {
    return this.declared() !== undefined;
  }

  plain(): Promise<Built> {
    this.plainBuild ??= this.build([]);
    return this.plainBuild;
  }

  sanitized(): Promise<Built> {
    this.sanitizedBuild ??= this.build(sanitizerFlags);
    return this.sanitizedBuild;
  }

  /** The plain build's own steps, so none is run twice. Sources are compiled even where another is missing. */
  async compilations(): Promise<Compilation[]> {
    const studentPathsIn = (files: BuildTree): string[] =>
      Object.keys(files).filter((path) => files[path]?.owner === 'student');
    const found: Compilation[] = [];
    if (this.toolchain?.kind === 'commands' && !this.missing) {
      const studentPaths = studentPathsIn(this.tree);
      const steps = this.steps.watched(({ log, ending }) => found.push({ log, ending, compiler: '', studentPaths }));
      await buildByCommands(steps, this.toolchain, this.tree);
    }
    const declared = this.declared();
    for (const source of this.sources) {
      const file = this.tree[source];
      const studentPaths = file ? studentPathsIn({ [source]: file, ...includableFrom(file, this.tree) }) : [];
      if (!declared || !file || studentPaths.length === 0) continue;
      const { log, ending } = await this.builder(declared).compile(source, file);
      found.push({ log, ending, compiler: this.compilers[declared.kind]?.name ?? '', source, studentPaths });
    }
    return found;
  }

  /** Digest of what a compile-only case depends on. */
  probeKey({ code }: CompileTest): string {
    return digestOf([this.toolchain ?? null, this.filesFor({ owner: 'staff', content: code })]);
  }

  /** Undefined when the code compiles. */
  async probe(test: CompileTest): Promise<FailedBuild | undefined> {
    const declared = this.declared();
    if (!declared) throw new Error('A compile-only case needs a program with a `cpp` or `c` build.');
    const outcome = await this.builder(declared).compile(probePath, { owner: 'staff', content: test.code }, [
      '-fsyntax-only',
    ]);
    if (succeeded(outcome)) return undefined;
    return failedBuild(outcome, explainProbeFailure(outcome, test, this.tree, this.steps.limits));
  }

  private async build(extraFlags: string[]): Promise<Built> {
    if (this.missing) return { kind: 'failed', explanation: this.missing };
    const toolchain = this.toolchain as Toolchain;
    if (toolchain.kind === 'commands') return buildByCommands(this.steps, toolchain, this.tree);
    return this.builder({ ...toolchain, flags: [...toolchain.flags, ...extraFlags] }).link(this.sources);
  }

  private builder(build: DeclaredBuild): DeclaredBuilder {
    const compiler = this.compilers[build.kind];
    if (!compiler) throw new Error(missingCompiler(build.kind).message);
    return new DeclaredBuilder(
      this.steps,
      compiler.name,
      { ...build, flags: flagsFor(build, compiler) },
      this.tree,
      this.shortcuts,
    );
  }

  private declared(): DeclaredBuild | undefined {
    return this.toolchain?.kind === 'commands' ? undefined : this.toolchain;
  }

  private filesFor(source: TreeFile | undefined): unknown {
    return source ? [source, includableFrom(source, this.tree)] : null;
  }

  private findMissing({ files }: Assignment, { toolchains }: Program): Explanation | undefined {
    if (!this.toolchain)
      return explainMissing(
        toolchains.flatMap(({ when }) => when ?? []),
        'or',
      );
    const nameOf = (path: string): string => files.find((file) => file.path === path)?.match ?? posix.basename(path);
    const needed = this.declared()
      ? this.sources
      : files.filter(({ path, optional }) => !optional && !isGlob(path)).map(({ path }) => path);
    const absent = needed.filter((path) => !(path in this.tree));
    if (absent.length > 0) return explainMissing(absent.map(nameOf), 'and');
    const handedInNothing = !Object.values(this.tree).some(({ owner }) => owner === 'student' || owner === 'stand-in');
    return handedInNothing
      ? explainMissing(
          files.map(({ path }) => nameOf(path)),
          'or',
        )
      : undefined;
  }
}
