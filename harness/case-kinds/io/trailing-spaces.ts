import type { IoTest } from '../../model/assignment.ts';
import type { Text } from '../../model/text.ts';
import type { RecordedCase, TrailingSpaces } from '../../store/transcripts/index-file.ts';

type Kept = RecordedCase['trailingSpaces'];

/** The white space at the ends of lines in a case's input and text files, which an editor may trim. */
export function trailingSpacesOf({ input, files }: IoTest): Kept {
  const texts: [string, Text][] = Object.entries(files).map(([path, text]) => [`files/${path}`, text]);
  const found = [['input', input] as const, ...texts].flatMap(([key, text]) => {
    const lines = text.includes('\0') ? [] : text.split('\n');
    const at = lines.map((line, index) => [index + 1, spacesEnding(line)]).filter(([, spaces]) => spaces !== '');
    return at.length > 0 ? [[key, { lines: lines.length, at: Object.fromEntries(at) }]] : [];
  });
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}

/** Puts them back on lines that have none. Whether that gives what was recorded is for the digest to say. */
export function withTrailingSpaces(test: IoTest, kept: Kept): IoTest {
  if (!kept) return test;
  const files = Object.entries(test.files).map(([path, text]) => [path, restored(text, kept[`files/${path}`])]);
  return { ...test, input: restored(test.input, kept.input), files: Object.fromEntries(files) };
}

function restored(text: Text, spaces: TrailingSpaces | undefined): Text {
  if (!spaces) return text;
  const lines = text.split('\n');
  // A last line of nothing but spaces vanishes from a YAML block once it is trimmed.
  if (lines.at(-1) === '' && spaces.at[spaces.lines - 1]) while (lines.length < spaces.lines) lines.push('');
  return lines.map((line, index) => (spacesEnding(line) ? line : line + (spaces.at[index + 1] ?? ''))).join('\n');
}

function spacesEnding(line: string): string {
  let start = line.length;
  while (line[start - 1] === ' ' || line[start - 1] === '\t') start--;
  return line.slice(start);
}
