import { posix } from 'node:path';
import type { Text } from '../../model/text.ts';
import type { StepOutcome } from '../build-step.ts';
import { succeeded } from '../build-step.ts';
import { studentPathsIn, type TreeFile } from '../build-tree.ts';
import type { Build, BuildContext, Compilation } from '../builder.ts';
import type { FailedBuild } from '../built.ts';
import { explained, failedBuild } from '../built.ts';
import { compilerMessages } from '../compiler-messages.ts';
import { DeclaredBuilder } from './compile-and-link.ts';
import { type Compiler, type DeclaredBuild, missingCompiler } from './compilers.ts';
import { includeNotFound } from './errors.ts';
import { includableFrom } from './includes.ts';
import { inspectorOf } from './inspector.ts';
import { flagsFor } from './repeatable.ts';
import { readSanitizerReport } from './sanitizer-report.ts';
import type { Shortcuts } from './shortcuts.ts';

const sanitizerFlags = [
  '-g1',
  '-O0',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-fno-omit-frame-pointer',
];

/** Leak detection needs ptrace, which sandboxes deny. `handle_abort` gives an uncaught exception a stack too. */
const env = {
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:quarantine_size_mb=64',
  UBSAN_OPTIONS: 'print_stacktrace=1:allow_addr2line=1',
};

export function buildOf(
  toolchain: DeclaredBuild,
  context: BuildContext,
  compiler?: Compiler,
  shortcuts?: Shortcuts,
): Build {
  const { tree, sources } = context;
  const builder = (extraFlags: string[] = [], files = tree, steps = context.steps): DeclaredBuilder => {
    if (!compiler) throw new Error(missingCompiler(toolchain.kind).message);
    const flags = flagsFor({ ...toolchain, flags: [...toolchain.flags, ...extraFlags] }, compiler);
    return new DeclaredBuilder({ ...context, tree: files, steps }, compiler.name, { ...toolchain, flags }, shortcuts);
  };
  const withIncludes = (source?: TreeFile): unknown => (source ? [source, includableFrom(source, tree)] : null);
  const snippet = (content: Text): TreeFile => ({ owner: 'staff', content });
  return {
    inputs: sources.map((path) => withIncludes(tree[path])),
    program: async () => builder().link(sources),
    caller: async (cases) =>
      (await import('./calls/caller.ts')).buildCaller(toolchain, context, (files) => builder([], files), cases.flat()),
    tester: async (suite) => (await import('./suites/tester.ts')).buildTester(toolchain, context, builder, suite),
    // Each source is compiled even where another is missing.
    async compilations() {
      const found: Compilation[] = [];
      for (const source of sources) {
        const file = tree[source];
        const studentPaths = file ? studentPathsIn({ [source]: file, ...includableFrom(file, tree) }) : [];
        if (!file || studentPaths.length === 0) continue;
        const { log, ending } = await builder().compile(source, file);
        found.push({ log, ending, compiler: compiler?.name ?? '', source, studentPaths });
      }
      return found;
    },
    inspector: compiler && inspectorOf(toolchain, context, compiler, shortcuts),
    sanitizer: {
      program: async () => builder(sanitizerFlags).link(sources),
      env,
      how: 'with -fsanitize=address,undefined',
      read: (stderr) => readSanitizerReport(stderr, tree),
    },
    snippets: {
      inputs: (code) => withIncludes(snippet(code)),
      async compile({ code, message }) {
        const outcome = await builder().compile('compile-check', snippet(code), ['-fsyntax-only']);
        return succeeded(outcome) ? undefined : explainSnippet(outcome, message, context);
      },
    },
  };
}

/** The author's sentence, unless the student's files are missing or do not compile at all: then it would mislead. */
export function explainSnippet(outcome: StepOutcome, message: string, { tree, explain }: BuildContext): FailedBuild {
  const first = compilerMessages(outcome.log).find(({ severity }) => severity === 'error');
  const absent = first && includeNotFound(first.text);
  if (!first || tree[first.file]?.owner === 'student' || (absent && tree[absent])) return explain(outcome);
  return failedBuild(
    outcome,
    explained(absent ? `${posix.basename(absent)} was not handed in.` : message.trim().replace(/\s+/g, ' ')),
  );
}
