import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../model/text.ts';
import { transcriptPath } from './files.ts';
import { formatTranscript } from './format.ts';
import { parseTranscript } from './parse.ts';

const noInput = { input: '', typing: 'turns', args: [] };
const game = {
  stdout: 'Move a car: Invalid. \n\tMove a car: ',
  typed: [{ at: 12, text: '1 4' }],
  stderr: '\x1b\udcff\u00a0«\n',
  files: { 'log.txt': '' },
  ending: { kind: 'waiting' },
};

test('a transcript reads like a terminal', () => {
  expect(formatTranscript(game, { ...noInput, args: ['-v'] })).toBe(`‹‹ gradecase transcript, format 1 ››
‹‹ arguments ››
«-v»
‹‹ conversation ››
Move a car: «1 4»
Invalid. ‹newline›
‹tab›Move a car: ‹no newline›
‹‹ stderr ››
‹ESC›‹0xFF›‹U+00A0›‹U+00AB›
‹‹ file log.txt ››
‹‹ waits for more input ››
`);
});

test('long input is folded', () => {
  const text = formatTranscript({ ...game, typed: [] }, { input: 'x\n'.repeat(1000), typing: 'at-once', args: [] });
  expect(text).toContain('«x»\n‹975 more lines›\n«x»\n');
});

const awkward = ['\n', '\n', ' ', '\r', '«', '»', '‹newline›', '‹‹ stderr ››', '\ufeff', '\u2028', '😀', 'a', '\u3000'];
const texts = fc.oneof(
  fc.uint8Array({ maxLength: 30 }).map(decodeText),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...awkward) }),
);
const endings = fc.constantFrom(
  { kind: 'exited', status: 0 },
  { kind: 'exited', status: 255 },
  { kind: 'waiting' },
  { kind: 'crashed', signal: 'SIGSEGV' },
  { kind: 'time-limit', clock: 'cpu' },
  { kind: 'output-limit', stream: 'files' },
  { kind: 'memory-limit' },
  { kind: 'process-limit' },
);
const transcripts = texts.chain((stdout) => {
  const at = fc.nat(stdout.length);
  return fc.record({
    stdout: fc.constant(stdout),
    typed: fc.array(fc.record({ at, text: texts })).map((lines) => lines.sort((a, b) => a.at - b.at)),
    inputClosed: fc.option(fc.record({ at, seen: fc.boolean() }), { nil: undefined }),
    stderr: texts,
    files: fc.dictionary(texts, texts, { maxKeys: 2 }),
    ending: endings,
  });
});
const editors = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  (text) => text.replace(/[^\S\n]+$/gm, '').trimEnd(),
  (text) => `${text}\n`,
];

test('any bytes survive the file, checkouts and editors', () => {
  fc.assert(
    fc.property(transcripts, texts, (transcript, input) => {
      const text = Buffer.from(formatTranscript(transcript, { input, typing: 'at-once', args: [input] })).toString();
      expect(text).not.toMatch(/(?!\n)\p{Cc}| $/mu);
      for (const edit of editors) expect(parseTranscript(edit(text))).toEqual({ kind: 'read', transcript });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('damage and newer formats are told apart', () => {
  const text = formatTranscript(game, noInput);
  expect(parseTranscript(text.replace('format 1', 'format 2'))).toEqual({ kind: 'newer', version: 2 });
  expect(parseTranscript(text.replace('4»', '4'))).toEqual({ kind: 'damaged', line: 3 });
  expect(parseTranscript(text.slice(0, -9)).kind).toBe('damaged');
  expect(parseTranscript('')).toEqual({ kind: 'damaged', line: 1 });
});

test('an id cannot lead out of the folder', () => {
  expect(transcriptPath('sum', 'a/../b?')).toBe('cases/sum/transcripts/a/%2e./b%3f.txt');
});
