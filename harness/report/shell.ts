import { draw } from '../text/draw.ts';

/** A command that can be pasted into a shell. */
export function commandLine(words: string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${draw(word, 1000).replaceAll("'", "'\\''")}'`))
    .join(' ');
}
