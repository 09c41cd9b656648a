import { flag, path, someText } from '../../yaml/scalars.ts';
import { list, optional, placed, section } from '../../yaml/shapes.ts';
import { unless } from '../../yaml/write-yaml.ts';
import type { Builder, Machine } from '../builder.ts';
import { buildOf } from './build.ts';
import { dialects } from './calls/dialect.ts';
import { compilerMismatch, type DeclaredBuild, findCompilers } from './compilers.ts';
import { HeaderStore } from './header-store.ts';
import { zeroingChoices } from './repeatable.ts';
import { Shortcuts, sharedHeaders } from './shortcuts.ts';
import { checkFrameworks, frameworks } from './suites/frameworks.ts';

const declared = section({
  sources: list(placed(path)).describe(
    "Students' files, provided files, globs over those, or staff files such as a driver.",
  ),
  flags: optional(list(someText), 'Arguments for the compiler.'),
  unbuffered: optional(flag, 'Write output at once, so that prompts are seen. Turn it off for heavy output.'),
});

const schema = { cpp: optional(declared, 'A C++ build.'), c: optional(declared, 'A C build.') };

export const builder: Builder<DeclaredBuild, typeof schema> = {
  keys: { cpp: 'cpp', c: 'c' },
  schema,
  read: (written, report) =>
    (['cpp', 'c'] as const).flatMap((kind) => {
      const own = written[kind];
      if (!own) return [];
      const { sources = [], flags = [], unbuffered = true, origin } = own;
      if (sources.length === 0 && !origin.doubts('sources')) {
        report(origin.place('sources'), 'There is nothing to compile.', 'List the source files.');
      }
      return { key: kind, sources, toolchain: { kind, sources: sources.map(({ value }) => value), flags, unbuffered } };
    }),
  write: ({ kind, sources, flags, unbuffered }) => ({
    [kind]: { sources, flags: unless([], flags), unbuffered: unless(true, unbuffered) },
  }),
  abilities: () => ({ warnings: true, sanitizers: true, snippets: true, inspector: true }),
  dialect: ({ kind }) => dialects[kind],
  frameworks,
  async locate(toolchains, search) {
    const compilers = findCompilers(toolchains, search);
    const commands = Object.values(compilers).map(({ name }) => name);
    const headers = search.cacheDir ? await HeaderStore.open(search.cacheDir) : undefined;
    return {
      commands,
      required: commands,
      shared: headers && { [sharedHeaders]: headers.folder },
      async open(machine) {
        for (const compiler of Object.values(compilers)) compiler.zeroing = await zeroingFor(compiler.name, machine);
        for (const toolchain of toolchains) if (compilers.cpp) await checkFrameworks(toolchain, compilers.cpp, machine);
        const shortcuts = new Shortcuts(machine, search.cache, headers);
        const name = compilers.cpp?.name;
        return {
          fingerprint: compilers,
          note: compilerMismatch(search.assignment, name, machine.versions[name ?? ''] ?? ''),
          build: (toolchain, context) => buildOf(toolchain, context, compilers[toolchain.kind], shortcuts),
        };
      },
    };
  },
};

/** A flag that a compiler only warns of would be a warning in every student's build. */
async function zeroingFor(compiler: string, machine: Machine): Promise<string[]> {
  for (const flags of zeroingChoices) {
    const { ending, stderr } = await machine.probe([compiler, ...flags, '-fsyntax-only', '-x', 'c', '-']);
    if (ending.kind === 'exited' && ending.status === 0 && stderr === '') return flags;
  }
  return [];
}
