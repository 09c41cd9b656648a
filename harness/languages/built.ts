import type { Explanation } from '../model/explanation.ts';
import { encodeText, type Text } from '../model/text.ts';
import type { Ending } from '../model/transcript.ts';
import type { WorkFile } from '../sandbox/runner.ts';
import { draw } from '../text/draw.ts';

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
  | { kind: 'command'; command: string[]; files: WorkFiles; staffText: Text };

export type WorkFiles = Record<string, WorkFile>;

export function workFiles(files: Record<string, Text | { content: Text }>): WorkFiles {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => {
      const text = typeof file === 'string' ? file : file.content;
      return [path, { content: encodeText(text), executable: text.startsWith('#!') }];
    }),
  );
}

export function explained(sentence: string): Explanation {
  const summary = draw(sentence, 400);
  return { summary, cause: `build ${summary}` };
}
