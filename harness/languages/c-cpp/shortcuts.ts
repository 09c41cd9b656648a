import { posix } from 'node:path';
import { digestOf } from '../../model/digest.ts';
import { findTool } from '../../sandbox/find-tool.ts';
import type { Cache } from '../../store/cache.ts';
import { type Shortcut, type StepRunner, succeeded } from '../build-step.ts';
import type { BuildTree, TreeFile } from '../build-tree.ts';
import type { Machine } from '../builder.ts';
import { workFiles } from '../built.ts';
import type { DeclaredBuild } from './compilers.ts';
import { type HeaderStore, headerFile, includeLines, precompiledFile } from './header-store.ts';
import { leadingIncludes, worthPrecompiling } from './leading-includes.ts';
import { linkerCommand, placeholder } from './linker-command.ts';
import { precompile } from './precompile.ts';
import { PrecompiledHeaders } from './precompiled-headers.ts';

/** The name under which sandboxes are shown the header store. */
export const sharedHeaders = 'headers';

export interface Compile {
  compiler: string;
  kind: DeclaredBuild['kind'];
  flags: string[];
  source: TreeFile;
  /** Where the source's own includes are looked for first. */
  folder: string;
  visible: BuildTree;
}

/** With these, an include in angle brackets may be a student's file, or need not come first. */
const movesIncludes =
  /^(-I|-i(system|nclude|macros|dirafter|quote)|--include|-nostdinc|-Wp,|-Xpreprocessor|-fmodules|@)/;
/** A message that passes through a system header tells how that was included, which precompiling changes. */
const showsIncludes = /(^|from )(\/|<command-line>|<built-in>)/m;

/** Quicker ways to the same objects and programs. Whatever fails by one is done again the plain way. */
export class Shortcuts {
  private readonly headers: PrecompiledHeaders | undefined;
  private readonly linkers = ['mold', 'lld', 'gold'].filter((name) => findTool(`ld.${name}`));
  private readonly linkerCommands = new Map<string, string[] | undefined>();

  constructor(
    private readonly tools: Machine,
    cache: Cache,
    store: HeaderStore | undefined,
  ) {
    this.headers = store && new PrecompiledHeaders(store, cache);
  }

  async forCompile(steps: StepRunner, compile: Compile): Promise<Shortcut | undefined> {
    const { compiler, kind, flags, source, folder, visible } = compile;
    const { headers } = this;
    if (!headers || kind !== 'cpp' || flags.some((flag) => movesIncludes.test(flag))) return undefined;
    const leading = leadingIncludes(source, folder, visible);
    const wanted = worthPrecompiling(leading.headers);
    if (wanted.length === 0) return undefined;

    const family = digestOf([this.tools.digest, compiler, flags]).slice(0, 16);
    const chosen = await headers.choose(family, wanted, async (set) => {
      // Every file will ask the second question next, so it is answered meanwhile.
      const [precompiled] = await Promise.all([
        precompile(steps, [compiler, ...flags], this.isGcc(compiler), set),
        canCross(steps, compile, leading.crossed, set),
      ]);
      return precompiled;
    });
    if (!chosen || !(await canCross(steps, compile, leading.crossed, chosen.headers))) return undefined;
    return {
      command(plain, sandbox) {
        const header = posix.join(sandbox.sharedPath(sharedHeaders), chosen.name, headerFile);
        return plain.toSpliced(1, 0, '-Winvalid-pch', '-include', header);
      },
      accepts: ({ log }) => !showsIncludes.test(log) && !log.includes(headerFile),
      onNeedless: async ({ log, ending }) => {
        if (ending.kind !== 'exited' || ending.status !== 0 || log.includes(precompiledFile)) {
          await headers.discard(family, chosen);
        }
      },
    };
  }

  /** Taken without the cache too, since linkers lay a program out differently, and a wrong program can tell. */
  async forLink(
    steps: StepRunner,
    compiler: string,
    flags: string[],
    objects: string[],
  ): Promise<Shortcut | undefined> {
    const [linker] = this.linkers;
    if (!linker || flags.some((flag) => /^-(fuse-ld|flto|Wl,|Xlinker|static)/.test(flag))) return undefined;
    // Loading gcc's plug-in takes a good part of a small link, and only -flto needs it.
    const choice = [`-fuse-ld=${linker}`, ...(this.isGcc(compiler) ? ['-fno-use-linker-plugin'] : [])];
    const key = JSON.stringify([compiler, choice, flags]);
    if (!this.linkerCommands.has(key))
      this.linkerCommands.set(key, await linkerCommand(steps, [compiler, ...choice, ...flags], linker));
    const direct = this.linkerCommands.get(key);
    return {
      command: (plain) =>
        direct?.flatMap((word) => (word === placeholder ? objects : word)) ?? plain.toSpliced(1, 0, ...choice),
      // A third of a small link is page faults. glibc gives huge pages only to a heap that grows in large steps.
      env: { GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16000000' },
      accepts: ({ log }) => log === '',
      onNeedless: async (outcome) => {
        if (!succeeded(outcome) && this.linkers[0] === linker) this.linkers.shift();
      },
    };
  }

  private isGcc(compiler: string): boolean {
    return !/clang/.test(this.tools.versions[compiler] ?? 'clang');
  }
}

/** Standard headers may move ahead of ours only if ours compile without them, and they compile after ours. */
async function canCross(steps: StepRunner, compile: Compile, crossed: string[], headers: string[]): Promise<boolean> {
  if (crossed.length === 0) return true;
  const ours = Object.entries(compile.visible).filter(([, { owner }]) => owner === 'provided');
  const command = [compile.compiler, ...compile.flags, '-fsyntax-only', '-x', 'c++', '-'];
  const text = crossed.map((path) => `#include "${path}"\n`).join('') + includeLines(headers);
  const outcome = await steps.run({
    inputs: [command, text, ours],
    isAwaited: true,
    request: () => ({ command, files: workFiles(Object.fromEntries(ours)), input: { typing: 'at-once', text } }),
  });
  return succeeded(outcome) && outcome.log === '';
}
