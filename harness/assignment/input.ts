import { mebibyte } from '../model/limits.ts';
import type { Text } from '../model/text.ts';
import type { WrittenContent, WrittenInput } from './case-schema.ts';
import { isBinary } from './file-text.ts';
import type { Folder } from './folder.ts';
import type { Report } from './mistakes.ts';

const mostRepeated = 16 * mebibyte;

export function inputOf(written: WrittenInput, folder: Folder, report: Report): Text {
  if (written === '') return '';
  let input = '';
  for (const part of [written].flat()) {
    if (typeof part === 'string' || 'file' in part) {
      input += linesOf(part, folder);
      continue;
    }
    const lines = part.lines.map((line) => linesOf(line, folder)).join('');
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

export function contentOf(written: WrittenContent, folder: Folder): Text {
  return typeof written === 'string' ? written : folder.read(written.file);
}

export function outputOf(written: WrittenContent, folder: Folder): Text {
  return typeof written === 'string' ? ended(written) : folder.read(written.file);
}

/** Among lines, empty text is a blank line. */
function linesOf(written: WrittenContent, folder: Folder): Text {
  if (typeof written === 'string') return ended(written) || '\n';
  const text = folder.read(written.file);
  return isBinary(text) ? text : ended(text);
}

function ended(text: Text): Text {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
