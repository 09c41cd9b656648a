import { digestOf } from '../model/digest.ts';
import { defaultBuildLimits, defaultLimits } from '../model/limits.ts';
import type { Sandbox } from './runner.ts';
import { secretsReadable, toolsOutOfReach } from './unavailable.ts';

/** A tool that cannot be run would fail every student's build, so it is found out before any. */
export async function checkToolsAreReachable(sandbox: Sandbox, tools: string[]): Promise<void> {
  const unreachable = await pathsWhere(sandbox, '! test -x "$path"', tools);
  if (unreachable.length > 0) throw toolsOutOfReach(unreachable);
}

export async function checkSecretsAreClosed(sandbox: Sandbox, secrets: string[]): Promise<void> {
  const open = await pathsWhere(sandbox, 'test -r "$path" || test -w "$path" || test -x "$path"', secrets);
  if (open.length > 0) throw secretsReadable(open);
}

/** Not under gVisor, nor under an emulator, nor where tracing is forbidden. */
export async function canSeeWaits(sandbox: Sandbox): Promise<boolean> {
  const { transcript } = await sandbox.run({
    command: ['/bin/sh', '-c', 'read line'],
    input: { typing: 'turns', text: '', needsTurns: false, whenExhausted: async () => 'close', bytesAfterClose: 0 },
    limits: { ...defaultLimits, wallMs: 3000 },
  });
  return transcript.inputClosed?.seen ?? false;
}

/** Runs an installed script, which also shows that installed programs can be run at all. */
async function pathsWhere(sandbox: Sandbox, test: string, paths: string[]): Promise<string[]> {
  const script = `#!/bin/sh\nfor path; do if ${test}; then echo yes; else echo no; fi; done\n`;
  const command = [await sandbox.install(`probe-${digestOf(script).slice(0, 8)}`, Buffer.from(script)), ...paths];
  const { stdout, stderr, ending } = (await sandbox.run({ command, limits: defaultBuildLimits })).transcript;
  if (ending.kind !== 'exited' || ending.status !== 0)
    throw new Error(`a trial program failed: ${stderr.trim() || ending.kind}`);
  const answers = stdout.split('\n');
  return paths.filter((_, index) => answers[index] === 'yes');
}
