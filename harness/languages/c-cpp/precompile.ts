import type { WorkFile } from '../../sandbox/runner.ts';
import { type StepRunner, succeeded } from '../build-step.ts';
import { workFiles } from '../built.ts';
import { supportFile } from '../runtimes/support.ts';
import { headerFile, includeLines, precompiledFile } from './header-store.ts';

const pluginFile = 'instantiate.so';

/**
 * Only where a student's own code and data come out byte for byte the same, since a wrong program can tell a layout.
 * Before GCC 12, an operator that the student declares later could also change an instantiation.
 */
const instantiation = `#if (__GNUC__ == 12 || __GNUC__ == 13) && __cplusplus <= 201703L && !defined __OPTIMIZE__
#pragma gradecase instantiate
#endif
`;

/** Undefined where the compiler has anything to say of these standard headers. `command` is it and its flags. */
export async function precompile(
  steps: StepRunner,
  command: string[],
  isGcc: boolean,
  headers: string[],
): Promise<Uint8Array | undefined> {
  const attempt = async (plugin?: WorkFile): Promise<Uint8Array | undefined> => {
    const text = includeLines(headers) + (plugin ? instantiation : '');
    const outcome = await steps.runApart({
      command: [
        ...command,
        ...(plugin ? [`-fplugin=./${pluginFile}`] : []),
        // gcc refuses stdin here, and clang would later look for the file where it was.
        ...['-x', 'c++-header', isGcc ? headerFile : '-', '-o', precompiledFile],
      ],
      files: { ...workFiles({ [headerFile]: text }), ...(plugin && { [pluginFile]: plugin }) },
      input: { typing: 'at-once', text },
      collect: [precompiledFile],
    });
    return succeeded(outcome) && outcome.log === '' ? outcome.made[precompiledFile]?.content : undefined;
  };
  const plugin = isGcc ? await instantiatingPlugin(steps, command[0] as string) : undefined;
  return (plugin && (await attempt(plugin))) ?? attempt();
}

async function instantiatingPlugin(steps: StepRunner, compiler: string): Promise<WorkFile | undefined> {
  const command = [compiler, '-shared', '-fPIC', '-nostdlib', '-x', 'c', '-', '-o', pluginFile];
  const text = supportFile('c-cpp/instantiate.c').toString();
  const { made } = await steps.run({
    inputs: [command, text],
    isAwaited: true,
    request: () => ({ command, input: { typing: 'at-once', text }, collect: [pluginFile] }),
  });
  return made[pluginFile];
}
