import type { Explanation } from '../model/explanation.ts';
import { encodeText, type Text } from '../model/text.ts';
import type { Ending } from '../model/transcript.ts';
import type { WorkFile } from '../sandbox/runner.ts';

export type Built = Runnable | FailedBuild;

export interface FailedBuild {
  kind: 'failed';
  explanation: Explanation;
  /** It ran out of time, as it might not on another day. */
  mayYetBuild?: boolean;
}

export function failedBuild({ ending }: { ending: Ending }, explanation: Explanation): FailedBuild {
  return { kind: 'failed', explanation, mayYetBuild: ending.kind === 'time-limit' };
}

export type Runnable =
  | { kind: 'executable'; key: string; content: Uint8Array }
  /** `files` are laid into the working folder of each run. `staffText` is the commands, and our scripts. */
  | { kind: 'command'; command: string[]; files: Record<string, WorkFile>; staffText: Text };

export function workFiles(files: Record<string, Text | { content: Text }>): Record<string, WorkFile> {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => {
      const text = typeof file === 'string' ? file : file.content;
      return [path, { content: encodeText(text), executable: text.startsWith('#!') }];
    }),
  );
}
