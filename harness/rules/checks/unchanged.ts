import { tokenise } from '../../languages/c-cpp/syntax/tokens.ts';
import { isCppFile, type UnchangedCheck } from '../../model/rule-check.ts';
import { quote } from '../../text/draw.ts';
import { type Breach, breach } from '../breach.ts';
import { SourceFile } from '../source-file.ts';

interface Piece {
  text: string;
  start: number;
}

/** Each file's first difference. To a compiler a comment is white space, and so it is here. */
export function findChanges({ originals, above }: UnchangedCheck, files: SourceFile[]): Breach[] {
  return files.flatMap((file) => {
    const original = new SourceFile(file.path, originals[file.path] ?? '');
    const before = piecesOf(original, markerIn(original, above));
    const marker = markerIn(file, above);
    // With the marker gone, the file need only begin as ours did.
    const now = piecesOf(file, marker).slice(0, above && marker === undefined ? before.length : undefined);
    const first = now.findIndex(({ text }, index) => text !== before[index]?.text);
    if (first < 0 && now.length === before.length) return [];

    const index = first < 0 ? now.length : first;
    const rule = above ? `Nothing above ${quote(above)} may be changed` : 'This file must not be changed';
    const expected = onlyAdds(before, now) ? undefined : before[index];
    const was = expected && quote(original.locate(expected.start).sourceLine?.trim() ?? '', 120);
    const at = now[index]?.start ?? marker ?? file.text.trimEnd().length;
    return breach(
      file,
      at,
      was ? `${rule}. Here the file that you were given has ${was}.` : `${rule}, but this was added.`,
    );
  });
}

/** Whether all of the original is still there, in order. */
function onlyAdds(before: Piece[], now: Piece[]): boolean {
  return now.reduce((kept, { text }) => (text === before[kept]?.text ? kept + 1 : kept), 0) === before.length;
}

/** The start of the first line that holds the marker. */
function markerIn({ text }: SourceFile, marker: string | undefined): number | undefined {
  if (marker === undefined) return undefined;
  const squeezed = (line: string): string => line.replace(/\s/g, '');
  let start = 0;
  for (const line of text.split('\n')) {
    if (squeezed(line).includes(squeezed(marker))) return start;
    start += line.length + 1;
  }
  return undefined;
}

function piecesOf({ path, text }: SourceFile, end: number = text.length): Piece[] {
  const part = text.slice(0, end);
  if (isCppFile(path)) return tokenise(part).filter(({ kind }) => kind !== 'comment');
  return [...part.matchAll(/[\p{L}\d_]+|\S/gu)].map((match) => ({ text: match[0], start: match.index }));
}
