import type { Tolerance } from '../../model/assignment.ts';
import { mebibyte } from '../../model/limits.ts';
import type { Text } from '../../model/text.ts';
import { isBinary } from '../../text/file-text.ts';
import type { Report } from '../../yaml/mistakes.ts';
import { contentOf, type ReadOptions, type WrittenContent } from '../content.ts';
import type { WrittenInput } from './schema.ts';

const mostRepeated = 16 * mebibyte;

/** Each part but the last ends its line. So does the last, unless it is a file that is handed over at once. */
export function inputOf(written: WrittenInput, isAtOnce: boolean, reading: ReadOptions, report: Report): Text {
  if (written === '') return '';
  const parts = [written].flat();
  let input = '';
  for (const [index, part] of parts.entries()) {
    if (typeof part === 'string' || 'file' in part) {
      const isBare =
        index === parts.length - 1 && (reading.verbatim ? part !== '' : isAtOnce && typeof part !== 'string');
      input += isBare ? contentOf(part, reading) : linesOf(part, reading);
      continue;
    }
    const lines = part.lines.map((line) => linesOf(line, reading)).join('');
    const { value: times, place } = part.repeat;
    const size = input.length + lines.length * times;
    if (size <= mostRepeated) {
      input += lines.repeat(times);
    } else {
      const message = `This would make ${Math.ceil(size / mebibyte)}MB of input.`;
      report(place, message, `Repeat less: the most is ${mostRepeated / mebibyte}MB.`);
    }
  }
  return input;
}

export interface ExpectedOutput {
  text: Text;
  /** What the file cannot tell, since an editor or a checkout may have done it. */
  ignore: Tolerance[];
  /** Its lines end as on Unix, so nothing has added carriage returns to the case's files. */
  isUnconverted: boolean;
}

export function outputOf(written: WrittenContent, reading: ReadOptions): ExpectedOutput {
  const text = contentOf(written, reading);
  if (reading.verbatim || isBinary(text)) return { text, ignore: [], isUnconverted: false };
  if (typeof written === 'string') return { text: ended(text), ignore: [], isUnconverted: false };
  const hasReturns = contentOf(written, { ...reading, keepsReturns: true }) !== text;
  return {
    text,
    ignore: [
      ...(hasReturns ? ['line-endings' as const] : []),
      ...(ended(text) === text ? [] : ['last-newline' as const]),
    ],
    isUnconverted: !hasReturns && text.includes('\n'),
  };
}

/** Among lines, empty text is a blank line. */
function linesOf(written: WrittenContent, reading: ReadOptions): Text {
  if (typeof written === 'string') return ended(written) || '\n';
  const text = contentOf(written, reading);
  return isBinary(text) ? text : ended(text);
}

function ended(text: Text): Text {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
