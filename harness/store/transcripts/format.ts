import type { IoTest } from '../../model/assignment.ts';
import type { Text } from '../../model/text.ts';
import { type Ending, inputLines, type Transcript } from '../../model/transcript.ts';
import { drawText } from './escapes.ts';

export const transcriptVersion = 1;
export const signature = 'gradecase transcript, format';

export const marks = {
  newline: '‹newline›',
  noNewline: '‹no newline›',
  closed: '‹input closed›',
  closedUnseen: '‹input closed after a silence›',
};

const shownInput = { head: 20, tail: 5, width: 200 };

/** The text of a transcript's file. What the case gave is shown for the reader's sake, and is never read back. */
export function formatTranscript(transcript: Transcript, given: Pick<IoTest, 'input' | 'typing' | 'args'>): string {
  const { stderr, files, ending } = transcript;
  const showsInput = given.input !== '' && (given.typing === 'at-once' || transcript.typed.length === 0);
  const section = (title: string, lines: string[] = []) => [`‹‹ ${title} ››`, ...lines];
  const lines = [
    section(`${signature} ${transcriptVersion}`),
    given.args.length > 0 ? section('arguments', given.args.map(shownLine)) : [],
    showsInput ? section('input', folded(inputLines(given.input))) : [],
    section('conversation', drawLines(transcript.stdout, eventsOf(transcript))),
    stderr === '' ? [] : section('stderr', drawLines(stderr)),
    ...Object.keys(files)
      .sort()
      .map((path) => section(`file ${drawText(path)}`, drawLines(files[path] as Text))),
    section(describeEnding(ending)),
  ];
  return `${lines.flat().join('\n')}\n`;
}

export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case 'exited':
      return `exits with status ${ending.status}`;
    case 'waiting':
      return 'waits for more input';
    case 'crashed':
      return `crashes with ${ending.signal}`;
    case 'time-limit':
      return `reaches the ${ending.clock} time limit`;
    case 'output-limit':
      return `reaches the limit on ${ending.stream}`;
    case 'memory-limit':
      return 'reaches the limit on memory';
    case 'process-limit':
      return 'reaches the limit on processes';
  }
}

interface Event {
  at: number;
  drawn: string;
}

function eventsOf({ typed, inputClosed }: Transcript): Event[] {
  const events = typed.map(({ at, text }) => ({ at, drawn: `«${drawText(text)}»\n` }));
  if (inputClosed) events.push({ at: inputClosed.at, drawn: inputClosed.seen ? marks.closed : marks.closedUnseen });
  return events.sort((a, b) => a.at - b.at);
}

/** No line ends in a space, so trimming cannot change its meaning. */
function drawLines(text: Text, events: Event[] = []): string[] {
  const draw = (from = 0, to?: number) => text.slice(from, to).split('\n').map(drawText).join('\n');
  const turns = events.map(({ at, drawn }, index) => draw(events[index - 1]?.at, at) + drawn);
  const lines = (turns.join('') + draw(events.at(-1)?.at)).split('\n');
  const unfinished = lines.pop();
  return [...lines.map(protectEnd), ...(unfinished ? [unfinished + marks.noNewline] : [])];
}

function protectEnd(line: string): string {
  return line.endsWith(' ') ? line + marks.newline : line;
}

function folded(lines: Text[]): string[] {
  const { head, tail } = shownInput;
  const hidden = lines.length - head - tail;
  if (hidden < 2) return lines.map(shownLine);
  return [...lines.slice(0, head).map(shownLine), `‹${hidden} more lines›`, ...lines.slice(-tail).map(shownLine)];
}

function shownLine(line: Text): string {
  const hidden = line.length - shownInput.width;
  return `«${drawText(line.slice(0, shownInput.width))}${hidden > 0 ? `‹${hidden} more characters›` : ''}»`;
}
