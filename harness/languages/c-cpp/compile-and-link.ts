import { posix } from 'node:path';
import { DiagnosticError } from '../../model/diagnostic.ts';
import type { Text } from '../../model/text.ts';
import type { WorkFile } from '../../sandbox/runner.ts';
import { type StepOutcome, type StepRunner, succeeded } from '../build-step.ts';
import type { BuildTree, TreeFile } from '../build-tree.ts';
import type { BuildContext } from '../builder.ts';
import { type Built, withPrelude, workFiles } from '../built.ts';
import type { DeclaredBuild } from './compilers.ts';
import { includableFrom } from './includes.ts';
import { supportSource } from './repeatable.ts';
import type { Shortcuts } from './shortcuts.ts';

/** Compiles and links C or C++, a file at a time, so that programs and submissions share objects. */
export class DeclaredBuilder {
  private readonly steps: StepRunner;
  private readonly compiler: string;
  private readonly build: DeclaredBuild;
  private readonly tree: BuildTree;
  private readonly shortcuts: Shortcuts | undefined;
  private readonly failure: BuildContext['explain'];

  constructor({ steps, tree, explain }: BuildContext, compiler: string, build: DeclaredBuild, shortcuts?: Shortcuts) {
    this.shortcuts = shortcuts;
    this.steps = steps;
    this.compiler = compiler;
    this.build = build;
    this.tree = tree;
    this.failure = explain;
  }

  /** `probe` takes the place of the usual support object. */
  async link(sources: string[], probe?: { source: Text; linkFlags: string[] }): Promise<Built> {
    const units = sources.map((path): [string, TreeFile] => [path, this.tree[path] as TreeFile]);
    // First, so that it is constructed before any object of the student's that prints.
    units.unshift(['gradecase-support', { owner: 'staff', content: probe?.source ?? supportSource(this.build) }]);
    const objects = await Promise.all(
      units.map(([path, file], index) =>
        probe && index === 0 ? this.compile(path, file, ['-w', '-c', '-o', 'out.o']) : this.compileOwn(path, file),
      ),
    );
    const broken = objects.filter((object) => !succeeded(object));
    // An error in the student's own source says more than what it causes in ours.
    const first = broken.find((object) => units[objects.indexOf(object)]?.[1].owner === 'student') ?? broken[0];
    if (first) return this.failure(first);

    const named = units.map(([path], index): [string, StepOutcome] => [path, objects[index] as StepOutcome]);
    return this.programOf(await this.linkObjects(named, probe?.linkFlags));
  }

  /** Each object is given with the path of its source. */
  linkObjects(objects: [string, StepOutcome][], linkFlags: string[] = []): Promise<StepOutcome> {
    const files = Object.fromEntries(objects.map(([path, { made }]) => [`${path}.o`, made['out.o'] as WorkFile]));
    const flags = [...this.build.flags, ...linkFlags];
    const operands = Object.keys(files).map(asOperand);
    const command = [this.compiler, ...operands, ...flags, '-o', 'program'];
    return this.steps.run({
      inputs: [command, objects.map(([, { key }]) => key)],
      request: () => ({ command, files, collect: ['program'] }),
      shortcut: async () => this.shortcuts?.forLink(this.steps, this.compiler, flags, operands),
    });
  }

  programOf(linked: StepOutcome): Built {
    const program = linked.made.program;
    return succeeded(linked) && program
      ? { kind: 'executable', key: linked.key, content: program.content, forkPoint: forkPointOf(program.content) }
      : this.failure(linked);
  }

  /** Our sources go in on stdin: then no header can include or embed them, and no message can quote them. */
  compile(path: string, source: TreeFile, goal: string[] = ['-c', '-o', 'out.o']): Promise<StepOutcome> {
    const isSecret = source.owner === 'staff' || source.owner === 'stand-in';
    const visible = { ...includableFrom(source, this.tree), ...(isSecret ? {} : { [path]: source }) };
    const language = this.build.kind === 'cpp' ? 'c++' : 'c';
    const { compiler, steps } = this;
    const flags = this.build.flags.filter((flag) => !/^-(l|L|Wl,)/.test(flag));
    const command = [
      compiler,
      ...flags,
      ...['-fdiagnostics-color=never', '-pipe', ...goal, '-x', language],
      ...(isSecret ? ['-iquote', posix.dirname(path), '-'] : [asOperand(path)]),
    ];
    const text = isSecret ? `#line 1 ${JSON.stringify(path)}\n${source.content}` : '';
    // A source on stdin looks for its includes in the working folder first.
    const folder = isSecret ? '.' : posix.dirname(path);
    return steps.run({
      inputs: [command, text, Object.entries(visible).map(([name, file]) => [name, withPrelude(file)])],
      request: () => ({
        command,
        env: { LC_ALL: 'C' },
        files: workFiles(visible),
        input: { typing: 'at-once', text },
        collect: ['out.o'],
      }),
      shortcut: async () =>
        this.shortcuts?.forCompile(steps, { compiler, kind: this.build.kind, flags, source, folder, visible }),
    });
  }

  /** A file that fails with nothing of the student's in sight is the assignment's fault, and must not cost them. */
  async compileOwn(path: string, source: TreeFile): Promise<StepOutcome> {
    const outcome = await this.compile(path, source);
    if (succeeded(outcome) || source.owner === 'student') return outcome;
    if (Object.values(includableFrom(source, this.tree)).some(({ owner }) => owner === 'student')) return outcome;
    if (outcome.ending.kind === 'time-limit')
      throw new Error(`The assignment's own file ${path} took too long to compile.`);
    const error = outcome.log.split('\n').find((line) => /error/.test(line)) ?? outcome.ending.kind;
    throw new DiagnosticError({
      message: `The assignment's own file ${path} does not compile with ${this.compiler}: ${error}`,
      fix: "Mend that file, or the program's flags in assignment.yaml.",
    });
  }
}

/** A student's file name must not be read as an option, or as a file of options. */
function asOperand(path: string): string {
  return /^[-@]/.test(path) ? `./${path}` : path;
}

/**
 * A static or 32-bit program cannot load the library that forks it, and a sanitizer's own must be loaded first. Any
 * library but the language's own might read the clock or a file as it starts, which is before the fork.
 */
export function forkPointOf(content: Uint8Array): 'loaded' | undefined {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const isDynamic = bytes[4] === 2 && bytes.subarray(0, 1024).includes('/ld-linux-');
  const isSanitized = ['a', 'hwa', 'l', 'm', 't'].some((kind) => bytes.includes(`__${kind}san_`));
  const hasOtherLibrary = /lib(?!(c|m|dl|rt|pthread|gcc_s|unwind|(std)?c\+\+(abi)?)\.so)[\w.+-]{1,60}\.so/.test(
    bytes.toString('latin1'),
  );
  return isDynamic && !isSanitized && !hasOtherLibrary ? 'loaded' : undefined;
}
