import type { Toolchain } from '../../model/assignment.ts';
import { DiagnosticError } from '../../model/diagnostic.ts';
import { findTool } from '../../sandbox/find-tool.ts';
import type { ToolSearch } from '../builder.ts';

export interface DeclaredBuild extends Toolchain {
  kind: 'cpp' | 'c';
  sources: string[];
  flags: string[];
  unbuffered: boolean;
}

/** The command for each language that the assignment declares builds in. */
export type Compilers = Partial<Record<'cpp' | 'c', Compiler>>;

export interface Compiler {
  name: string;
  /** The user's own, such as -stdlib=libc++. They follow the assignment's. */
  flags: string[];
  /** What makes it set unset variables to zero, once it has been asked. */
  zeroing?: string[];
}

export const installAdvice =
  'On Ubuntu, Debian or WSL run `sudo apt install g++`; on Fedora, `sudo dnf install gcc-c++`; on a Mac, `xcode-select --install`.';

export const usualCompilers = { cpp: ['g++', 'clang++', 'c++'], c: ['gcc', 'clang', 'cc'] };

/** `choice` is the user's own C++ compiler, perhaps with flags; the assignment's comes next, then the usual ones. */
export function findCompilers(
  toolchains: DeclaredBuild[],
  { assignment, compiler: choice = '' }: ToolSearch,
): Compilers {
  const [chosen, ...flags] = choice.trim().split(/\s+(?=-)/);
  if (chosen && !findTool(chosen)) {
    throw new DiagnosticError({
      message: `The compiler ${chosen} was not found.`,
      fix: 'Install it, or leave out --compiler.',
    });
  }
  const preferred = chosen || assignment.compiler?.command;
  const { family, major } = (!chosen && namedCompiler(assignment)) || {};
  const ofVersion = { cpp: `${family}-${major}`, c: `${family === 'g++' ? 'gcc' : 'clang'}-${major}` };
  const compilers: Compilers = {};
  for (const { kind, when } of toolchains) {
    const candidates = [
      ...(major ? [ofVersion[kind]] : []),
      ...(kind === 'cpp' && preferred ? [preferred] : []),
      ...usualCompilers[kind],
    ];
    const name = candidates.find((each) => findTool(each));
    if (name) compilers[kind] = { name, flags: kind === 'cpp' ? flags : [] };
    // A toolchain that is one of several choices is missed only by the submissions that choose it.
    if (!name && when === undefined) throw missingCompiler(kind);
  }
  return compilers;
}

/** From `g++-12`, or from `{ command: g++, version: 12 }`. */
export function namedCompiler({ compiler }: ToolSearch['assignment']): { family: string; major?: number } | undefined {
  const [, family, suffix] = /^(g\+\+|clang\+\+)(?:-(\d+))?$/.exec(compiler?.command ?? '') ?? [];
  return family ? { family, major: Number.parseInt(suffix ?? compiler?.version ?? '', 10) || undefined } : undefined;
}

export function missingCompiler(kind: 'cpp' | 'c'): DiagnosticError {
  return new DiagnosticError({ message: `No ${kind === 'cpp' ? 'C++' : 'C'} compiler was found.`, fix: installAdvice });
}

/** A sentence for when the compiler in use is not the one that the assignment names. */
export function compilerMismatch(
  { compiler }: ToolSearch['assignment'],
  used: string | undefined,
  version: string,
): string | undefined {
  if (!compiler || !used) return undefined;
  const number = version.replace(/\([^)]*\)/g, '').match(/\s(\d+(\.\d+)+)/)?.[1] ?? '';
  // On a Mac, g++ is another name for clang.
  const isSameKind =
    [used, used.replace(/-\d+$/, '')].includes(compiler.command) &&
    /clang/.test(version) === /clang/.test(compiler.command);
  if (isSameKind && (compiler.version === undefined || `${number}.`.startsWith(`${compiler.version}.`)))
    return undefined;
  const named = [compiler.command, compiler.version].filter(Boolean).join(' ');
  return `This assignment is graded with ${named}, but this run used ${version}. Errors and warnings may differ.`;
}
