import { Chalk, type ChalkInstance } from 'chalk';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface Screen {
  colour: boolean;
  width: number;
}

/** Whether to colour is the caller's decision, not the environment's. */
export function paintFor(colour: boolean): ChalkInstance {
  return new Chalk({ level: colour ? 1 : 0 });
}

/** Wraps prose. `first` starts the first line, and the others are indented as far. */
export function wrap(text: string, width: number, first = ''): string[] {
  const indent = stringWidth(first);
  // Short quotations and typed lines stay in one piece. Drawn text has no no-break space of its own.
  const glued = text.replace(/`[^`]*`|«[^»]*»/g, (part) =>
    part.length < width - indent ? part.replaceAll(' ', '\xa0') : part,
  );
  return wrapAnsi(glued, Math.max(2, width - indent), { hard: true })
    .replaceAll('\xa0', ' ')
    .split('\n')
    .map((line, index) => (index === 0 ? first : ' '.repeat(indent)) + line);
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** For text without colour. */
export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (stringWidth(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

export function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

export function heading(title: string, { colour, width }: Screen): string {
  const start = clip(`── ${title} `, width);
  return paintFor(colour).bold(start) + '─'.repeat(Math.max(0, Math.min(width, 80) - start.length));
}

/** Paragraphs of lines as one text, with no newline at its end. */
export function joinBlocks(blocks: string[][]): string {
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}
