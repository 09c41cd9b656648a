import type { Explanation } from '../model/explanation.ts';
import { encodeText, type Text } from '../model/text.ts';
import type { WorkFile } from '../run/runner.ts';

export type Built = Runnable | { kind: 'failed'; explanation: Explanation };

export type Runnable =
  | { kind: 'executable'; key: string; content: Uint8Array }
  /** `files` are laid into the working folder of each run. */
  | { kind: 'command'; command: string[]; files: Record<string, WorkFile> };

export function workFiles(files: Record<string, Text | { content: Text }>): Record<string, WorkFile> {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => {
      const text = typeof file === 'string' ? file : file.content;
      return [path, { content: encodeText(text), executable: text.startsWith('#!') }];
    }),
  );
}
