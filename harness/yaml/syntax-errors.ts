import type { YAMLError } from 'yaml';
import type { Report } from './mistakes.ts';
import { lineBefore, type PlaceAt } from './source.ts';

interface Explanation {
  message: string;
  fix: string;
  /** The parser is not thrown by it, so what it says of later lines can be believed. */
  local?: boolean;
}

/** In the indentation, or after a key's colon. */
export const pastedSpace = /^[ -]*(\w+:)?[\u00a0\u2007\u202f\u3000]/;

export const noBreakSpace = {
  message: 'This line has a no-break space, as text copied from a web page may, where YAML needs a plain one.',
  fix: 'Type the spaces on this line again.',
};

/** Says what the parser found in an author's words, and stops where its errors would only be echoes. */
export function reportSyntaxErrors(errors: YAMLError[], source: string, placeAt: PlaceAt, report: Report): void {
  const lines = new Set<number | undefined>();
  for (const error of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const place = placeAt(error.pos[0]);
    if (lines.has(place.line)) continue;
    lines.add(place.line);
    const { message, fix, local } = explain(error, source);
    report(place, message, fix);
    if (!local) return;
  }
}

function explain({ code, message, pos: [offset] }: YAMLError, source: string): Explanation {
  const rest = /.*/.exec(source.slice(offset))?.[0] ?? '';
  const line = lineBefore(source, offset) + rest;
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) {
    return { message: 'This line is indented with a tab, which YAML forbids.', fix: 'Indent with spaces throughout.' };
  }
  if (line.startsWith('```')) {
    return { message: 'This line is a Markdown fence, not YAML.', fix: 'Remove it, and the one that closes it.' };
  }
  if (pastedSpace.test(line)) return noBreakSpace;
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /:( |$)/.test(rest)) {
    const fix = 'Put the whole value in quotes.';
    return { message: 'YAML takes the ": " in this text for the end of a key.', fix, local: true };
  }
  if (code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'MULTILINE_IMPLICIT_KEY') {
    const fix = 'Line up the keys that belong together, each with ": " after it. Quote any text that holds ": ".';
    return { message: 'This line runs on into the next.', fix };
  }
  if (code === 'BAD_DQ_ESCAPE') {
    const fix = 'Use single quotes, within which a backslash is only a backslash.';
    return { message: `${rest.slice(0, 2)} means nothing within double quotes.`, fix, local: true };
  }
  if (code === 'BAD_SCALAR_START' || code === 'BAD_ALIAS') {
    const fix = 'Put the whole value in quotes.';
    return { message: `YAML does not let text begin with "${rest[0]}".`, fix, local: true };
  }
  if (code === 'MULTIPLE_DOCS') {
    const fix = 'Remove the "---", or indent it if it belongs to a block.';
    return { message: 'A second YAML document begins here.', fix };
  }
  const fix =
    'Check the indentation, brackets and quotes here and just above. Text with punctuation is safe in quotes.';
  return { message: `This is not valid YAML: ${message[0]?.toLowerCase()}${message.slice(1)}.`, fix };
}
