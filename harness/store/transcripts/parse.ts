import { type Text, withPlainLineEndings } from '../../model/text.ts';
import type { Ending, Transcript } from '../../model/transcript.ts';
import { readDrawn } from './escapes.ts';
import { describeEnding, marks, signature, transcriptVersion } from './format.ts';

export type ParsedTranscript =
  { kind: 'read'; transcript: Transcript } | { kind: 'newer'; version: number } | { kind: 'damaged'; line: number };

type Stream = Pick<Transcript, 'stdout' | 'typed' | 'inputClosed'>;

const heading = /^‹‹ (.*) ››$/;
const fixedEndings: Ending[] = [
  { kind: 'waiting' },
  { kind: 'memory-limit' },
  { kind: 'process-limit' },
  ...(['cpu', 'wall'] as const).map((clock) => ({ kind: 'time-limit' as const, clock })),
  ...(['stdout', 'stderr', 'files'] as const).map((stream) => ({ kind: 'output-limit' as const, stream })),
];

/** The inverse of `formatTranscript`. */
export function parseTranscript(text: string): ParsedTranscript {
  const lines = plainLines(text);
  const version = Number(lines[0]?.match(`^‹‹ ${signature} (\\d+) ››$`)?.[1]);
  if (version > transcriptVersion) return { kind: 'newer', version };
  if (version !== transcriptVersion) return { kind: 'damaged', line: 1 };

  const sections = new Map<string, Stream>();
  let section: Stream | 'shown only' | undefined;
  for (let index = 1; index < lines.length - 1; index++) {
    const line = lines[index] as string;
    const title = line.match(heading)?.[1];
    if (title === 'input' || title === 'arguments') {
      section = 'shown only';
    } else if (title && /^(conversation$|stderr$|file )/.test(title) && !sections.has(title)) {
      section = { stdout: '', typed: [] };
      sections.set(title, section);
    } else if (title || !section || (section !== 'shown only' && !addLine(section, line))) {
      return { kind: 'damaged', line: index + 1 };
    }
  }

  const conversation = sections.get('conversation');
  const ending = endingOf(lines.at(-1)?.match(heading)?.[1] ?? '');
  if (!conversation || !ending) return { kind: 'damaged', line: lines.length };
  const files = [...sections]
    .filter(([title]) => title.startsWith('file '))
    .map(([title, { stdout }]): [string, Text] => [readDrawn(title.slice('file '.length)) ?? title, stdout]);
  const stderr = sections.get('stderr')?.stdout ?? '';
  return { kind: 'read', transcript: { ...conversation, stderr, files: Object.fromEntries(files), ending } };
}

/** A transcript's lines, without what checkouts and editors add or take away. */
export function plainLines(text: string): string[] {
  return withPlainLineEndings(text)
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());
}

function addLine(stream: Stream, line: string): boolean {
  const typedAt = line.endsWith('»') ? line.indexOf('«') : -1;
  const mark = [marks.newline, marks.noNewline].find((ending) => line.endsWith(ending)) ?? '';
  const printed = line.slice(0, typedAt < 0 ? line.length - mark.length : typedAt);

  for (const [index, part] of printed.split(/(‹input closed[^›]*›)/).entries()) {
    const text = index % 2 ? '' : readDrawn(part);
    if (text === undefined) return false;
    if (index % 2) stream.inputClosed = { at: stream.stdout.length, seen: part === marks.closed };
    stream.stdout += text;
  }
  if (typedAt < 0) {
    if (mark !== marks.noNewline) stream.stdout += '\n';
    return true;
  }
  const text = readDrawn(line.slice(typedAt + 1, -1));
  if (text !== undefined) stream.typed.push({ at: stream.stdout.length, text });
  return text !== undefined;
}

function endingOf(title: string): Ending | undefined {
  const last = title.split(' ').at(-1) as string;
  const endings: Ending[] = [
    { kind: 'exited', status: Number(last) },
    { kind: 'crashed', signal: last },
  ];
  return [...endings, ...fixedEndings].find((ending) => describeEnding(ending) === title);
}
