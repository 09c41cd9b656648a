import { draw } from '../text/draw.ts';

/** One line on stderr, in place of any line of progress. It is not wrapped, so that a log can be searched for it. */
export function printNotice(sentence: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${draw(sentence, 2000)}\n`);
}
