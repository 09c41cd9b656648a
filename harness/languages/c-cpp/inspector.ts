import type { BuildContext, Inspector, Warning } from '../builder.ts';
import type { Built } from '../built.ts';
import { DeclaredBuilder } from './compile-and-link.ts';
import type { Compiler, DeclaredBuild } from './compilers.ts';
import { heapProbe, heapProbeFlags, readLeak } from './heap-probe.ts';
import { likelyBugs, warningFlags } from './likely-bugs.ts';
import { flagsFor, unbuffering } from './repeatable.ts';
import type { Shortcuts } from './shortcuts.ts';

/** These would silence a warning, choose the fill, or bring an allocator of their own. */
const interferes = /^-(w$|static$|fsanitize|ftrivial-auto-var-init)/;

export function inspectorOf(
  toolchain: DeclaredBuild,
  context: BuildContext,
  compiler: Compiler,
  shortcuts?: Shortcuts,
): Inspector {
  const { tree, sources } = context;
  const own = toolchain.flags.filter((flag) => !interferes.test(flag));
  const builder = (flags: string[]): DeclaredBuilder =>
    new DeclaredBuilder(context, compiler.name, { ...toolchain, flags }, shortcuts);
  const usual = flagsFor({ ...toolchain, flags: own }, compiler);
  const probed = (flags: string[], fill: number): Promise<Built> => {
    const source = heapProbe(fill) + (toolchain.unbuffered ? unbuffering[toolchain.kind] : '');
    return builder(flags).link(sources, { source, linkFlags: heapProbeFlags });
  };
  const findWarnings = async (): Promise<Warning[]> => {
    const unzeroed = flagsFor({ ...toolchain, flags: own }, { ...compiler, zeroing: [] });
    const warner = builder([...unzeroed.filter((flag) => !/^-(W(?![lp],)|pedantic|O)/.test(flag)), ...warningFlags]);
    // What is said in compiling staff's source could name what is in it.
    const logs = await Promise.all(
      sources.map(async (path) => {
        const file = tree[path];
        if (file?.owner !== 'student' && file?.owner !== 'provided') return '';
        const { log, ending } = await warner.compile(path, file, ['-S', '-o', 'out.s']);
        if (ending.kind !== 'exited') throw new Error('the compiler was stopped at a limit');
        return log;
      }),
    );
    return likelyBugs(logs.join('\n'), tree);
  };
  let warnings: Promise<Warning[]> | undefined;
  return {
    warnings: () => (warnings ??= findWarnings()),
    refilled: () =>
      probed(
        usual.map((flag) => flag.replace(/^(-ftrivial-auto-var-init=)zero$/, '$1pattern')),
        0xfe,
      ),
    counted: () => probed(usual, 0),
    readLeak,
  };
}
