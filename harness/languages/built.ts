import type { Explanation } from '../model/explanation.ts';
import type { Limits } from '../model/limits.ts';
import { encodeText, type Text } from '../model/text.ts';
import type { Ending } from '../model/transcript.ts';
import type { RunRequest, Sandbox, WorkFile } from '../sandbox/runner.ts';
import { draw } from '../text/draw.ts';

export type Built = Runnable | FailedBuild;

export interface FailedBuild {
  kind: 'failed';
  explanation: Explanation;
  /** It ran out of time, as it might not on another day. */
  mayYetBuild?: boolean;
  /** What the tools said. It may quote staff's sources. */
  log?: Text;
}

export function failedBuild({ ending, log }: { ending: Ending; log?: Text }, explanation: Explanation): FailedBuild {
  return { kind: 'failed', explanation, log, mayYetBuild: ending.kind === 'time-limit' };
}

export type Runnable =
  | { kind: 'executable'; key: string; content: Uint8Array; forkPoint?: 'loaded' }
  /** `files` are laid into the working folder of each run. `staffText` is the commands, and our scripts. */
  | { kind: 'command'; command: string[]; files: WorkFiles; staffText: Text; start?: Start }
  | { kind: 'runtime'; files: WorkFiles; start: Start };

/** How a language's runtime is started. It adds to the limits what it needs for itself. */
export type Start = (sandbox: Sandbox, limits: Limits) => Promise<Omit<RunRequest, 'files' | 'input'>>;

/** How to start a program with these arguments. */
export async function startOf(
  program: Runnable,
  sandbox: Sandbox,
  limits: Limits,
  args: string[] = [],
): Promise<RunRequest> {
  if (program.kind === 'executable') {
    return {
      command: [await sandbox.install(`${program.key.slice(0, 16)}/program`, program.content), ...args],
      limits,
      forkPoint: program.forkPoint,
      bindsEarly: true,
    };
  }
  const start: RunRequest =
    program.kind === 'command' && !program.start
      ? { command: program.command, limits }
      : await (program.start as Start)(sandbox, limits);
  const whileSmall = start.whileSmall && { ...start.whileSmall, command: [...start.whileSmall.command, ...args] };
  return { ...start, command: [...start.command, ...args], whileSmall, files: program.files };
}

export type WorkFiles = Record<string, WorkFile>;

export function workFiles(files: Record<string, Text | { content: Text; prelude?: Text }>): WorkFiles {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => {
      const text = typeof file === 'string' ? file : withPrelude(file);
      return [path, { content: encodeText(text), executable: text.startsWith('#!') }];
    }),
  );
}

/** A byte-order mark is allowed only at the very start. */
export function withPrelude({ content, prelude }: { content: Text; prelude?: Text }): Text {
  return prelude ? prelude + content.replace(/^\ufeff/, '') : content;
}

export function explained(sentence: string): Explanation {
  const summary = draw(sentence, 400);
  return { summary, cause: `build ${summary}` };
}
