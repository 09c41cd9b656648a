import type * as z from 'zod';
import type { Toolchain } from '../../model/assignment.ts';
import { DiagnosticError } from '../../model/diagnostic.ts';
import { path, scalar } from '../../yaml/scalars.ts';
import { list, optional, placed, refuse, section } from '../../yaml/shapes.ts';
import { quote } from '../../yaml/suggest.ts';
import { unless } from '../../yaml/write-yaml.ts';
import type { Build, BuildContext, Builder, Located, ToolSearch } from '../builder.ts';
import type { Dialect } from '../caller.ts';

/** A program in a language with a runtime of its own. */
export interface RuntimeBuild extends Toolchain {
  sources: string[];
  requires: string[];
  /** Of the language, or of Node. */
  version?: string;
}

/** A runtime on this machine, with the libraries that are required. */
export interface Runtime extends Omit<Located, 'open' | 'commands' | 'required'> {
  paths: Record<string, string>;
  /** Of the libraries. It holds no path of this machine. */
  fingerprint: unknown;
  /** For when it is not the version that the assignment names. */
  note?: string;
  build(toolchain: RuntimeBuild, context: BuildContext): Build;
}

/** What is not installed. It is the course's fault, and never a student's. */
export class NotInstalled extends DiagnosticError {
  constructor(
    message: string,
    fix: string,
    readonly isLibrary = false,
  ) {
    super({ message, fix });
  }
}

// These go into commands that install them.
const library = scalar('the name of a library', {}, (written, context) =>
  /^(@\w[\w.-]*\/)?\w[\w.-]*$/.test(written)
    ? written
    : refuse(
        context,
        `${quote(written)} is not the name of a library.`,
        'Write its name alone, with no version or path.',
      ),
);
const version = scalar('a version', { type: ['string', 'number'] }, (written, context) =>
  /^\d+(\.\d+)?$/.test(written)
    ? written
    : refuse(context, `${quote(written)} is not a version.`, 'Write it like 17 or 3.12.'),
);

const declared = section({
  sources: list(placed(path)).describe(
    "Students' files, globs over those, or staff files. The first is the one that is run.",
  ),
  requires: optional(list(library), 'The libraries that programs may use.'),
  version: optional(version, 'The version of Python, Java or Node that grades.'),
});

/** The builder for these keys, each with its description. `find` throws `NotInstalled`. */
export function runtimeBuilder(
  kinds: Record<string, string>,
  {
    hasWarnings = () => true,
    dialect,
    frameworks,
  }: { hasWarnings?(toolchain: RuntimeBuild): boolean; dialect?: Dialect } & Pick<Builder, 'frameworks'>,
  find: (toolchains: RuntimeBuild[], search: ToolSearch) => Promise<Runtime>,
): Builder<RuntimeBuild, Record<string, z.ZodOptional<typeof declared>>> {
  return {
    keys: Object.fromEntries(Object.keys(kinds).map((kind) => [kind, kind])),
    schema: Object.fromEntries(Object.entries(kinds).map(([kind, about]) => [kind, optional(declared, about)])),
    read: (written, report) =>
      Object.keys(kinds).flatMap((kind) => {
        const own = written[kind];
        if (!own) return [];
        const { sources = [], requires = [], version, origin } = own;
        if (sources.length === 0 && !origin.doubts('sources')) {
          report(origin.place('sources'), 'There is nothing to run.', 'List the source files.');
        }
        const toolchain = { kind, sources: sources.map(({ value }) => value), requires, ...(version && { version }) };
        return { key: kind, sources, toolchain };
      }),
    write: ({ kind, sources, requires, version }) => ({ [kind]: { sources, requires: unless([], requires), version } }),
    abilities: (toolchain) => ({ warnings: hasWarnings(toolchain) }),
    dialect: dialect && (() => dialect),
    frameworks,
    async locate(toolchains, search) {
      try {
        const { build, fingerprint, note, ...located } = await find(toolchains, search);
        const commands = Object.keys(located.paths);
        return { ...located, commands, required: commands, open: async () => ({ build, fingerprint, note }) };
      } catch (error) {
        // One of several choices is missed only by the work that chooses it. Staff must have every library all the same.
        const isChoice = toolchains.every(({ when }) => when);
        if (!(error instanceof NotInstalled) || !isChoice || (error.isLibrary && !search.assignment.withheld))
          throw error;
        const program = () =>
          Promise.reject(new Error(error.diagnostics.map(({ message, fix }) => `${message} ${fix}`).join(' ')));
        return {
          commands: [],
          open: async () => ({ build: () => ({ program, caller: program, tester: program, compilations: program }) }),
        };
      }
    },
  };
}

export function requiredBy(toolchains: RuntimeBuild[]): string[] {
  return [...new Set(toolchains.flatMap(({ requires }) => requires))].sort();
}

export function versionOf(toolchains: RuntimeBuild[]): string | undefined {
  return toolchains.find((each) => each.version)?.version;
}

export function versionNote(name: string, wanted: string | undefined, used: string): string | undefined {
  if (wanted === undefined || `${used}.`.startsWith(`${wanted}.`)) return undefined;
  return `This assignment is graded with ${name} ${wanted}, but this run used ${used}. What works may differ.`;
}
