import * as z from 'zod';
import { type Breach, breach } from '../../languages/breach.ts';
import { languageOf } from '../../languages/languages.ts';
import { SourceFile } from '../../languages/source-file.ts';
import type { Lexeme } from '../../languages/syntax.ts';
import { quote } from '../../text/draw.ts';
import { someText } from '../../yaml/scalars.ts';
import { listOf } from '../../yaml/suggest.ts';
import { withOriginals } from '../originals.ts';
import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const unchanged = ruleKind({
  schema: z.union([
    switchedOn.transform((): { above?: string } => ({})),
    z.strictObject({ above: someText.describe('Text on the line from which students may write.') }),
  ]),
  description: 'Each file is as we gave it, white space aside: true, or { above: marker }.',
  read: (written, context) => ({ ...written, ...withOriginals(context, written.above) }),
  write: ({ above }) => (above === undefined ? true : { above }),
  title: ({ above }, within, named) =>
    above
      ? `Nothing above "${above}" is changed${within}`
      : `No change to ${listOf(named, 'and') || 'the given files'}`,
  holds: 'in-each-file',
  readsProvided: true,
  check: async ({ originals, above }, { files }) =>
    (await Promise.all(files.map((file) => firstChange(file, originals[file.path] ?? '', above)))).flat(),
});

/** To a compiler a comment is white space, and so it is here. */
async function firstChange(file: SourceFile, content: string, above: string | undefined): Promise<Breach | []> {
  const tokensOf = (await languageOf(file.path)?.syntax?.load?.())?.tokens ?? wordsAndSigns;
  const original = new SourceFile(file.path, content);
  const before = tokensOf(original.text.slice(0, markerIn(original, above)));
  const marker = markerIn(file, above);
  // With the marker gone, the file need only begin as ours did.
  const now = tokensOf(file.text.slice(0, marker)).slice(0, above && marker === undefined ? before.length : undefined);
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
}

/** Whether all of the original is still there, in order. */
function onlyAdds(before: Lexeme[], now: Lexeme[]): boolean {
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

function wordsAndSigns(source: string): Lexeme[] {
  return [...source.matchAll(/[\p{L}\d_]+|\S/gu)].map((match) => ({ text: match[0], start: match.index }));
}
