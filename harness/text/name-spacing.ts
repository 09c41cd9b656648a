import type { Text } from '../model/text.ts';
import { lineStart } from './conversation.ts';
import { boundary, codePointOf, quote } from './draw.ts';
import { isBlank } from './first-difference.ts';
import type { Mistake } from './name-mistake.ts';
import { count, masked } from './words.ts';

/** Names a difference in white space alone, from the white space that each text has where they part. */
export function nameSpacing(expected: Text, expectedAt: number, actual: Text, actualAt: number): Mistake {
  const wanted = gapAround(expected, expectedAt);
  const printed = gapAround(actual, actualAt);
  const before = expected.slice(Math.max(lineStart(expected, wanted.start), wanted.start - 200), wanted.start);
  const after = expected.slice(wanted.end, wanted.end + 200).split('\n', 1)[0] as Text;
  const [x, y] = [wanted.gap, printed.gap];
  const isIndent = after !== '' && (before === '' || (x.includes('\n') && upToLastLine(x) === upToLastLine(y)));
  const tail = before.length > 40 ? `…${before.slice(boundary(before, before.length - 30))}` : before;
  const where = isIndent ? ` before ${quote(after.trimEnd(), 40)}` : before ? ` after ${quote(tail.trimStart())}` : '';
  const { clause, note } = describe(x, y, where, before === '');
  const isEverywhere = y.includes('\r') && !x.includes('\r');
  const cause = isEverywhere
    ? 'CR'
    : JSON.stringify([x.slice(0, 20), y.slice(0, 20), masked(isIndent ? after : before)]);
  return { clause, cause: `spacing:${cause}`, cosmetic: true, note };
}

function describe(x: Text, y: Text, where: string, atLineStart: boolean): { clause: string; note?: string } {
  const more = (character: string) => y.split(character).length - x.split(character).length;
  if (more('\r') > 0) {
    return { clause: `there is a carriage return (CR, \\r)${where}`, note: 'End a line with \\n alone.' };
  }
  if (more('\r') < 0) return { clause: `a carriage return (CR, \\r) is missing${where}` };
  const odd = [...y.slice(0, 200)].find((character) => !' \t\n\r'.includes(character) && !x.includes(character));
  if (odd) {
    const name = odd === '\xa0' ? 'a no-break space' : 'an unusual kind of space';
    return {
      clause: `there is ${name} (${codePointOf(odd)})${where}${x.includes(' ') ? ', in place of an ordinary space' : ''}`,
      note: 'Such characters come from pasting out of a PDF or a web page. Delete it and type that text yourself.',
    };
  }
  const lines = more('\n');
  if (lines !== 0) {
    const areBlank = atLineStart || (x.includes('\n') && y.includes('\n'));
    return { clause: surplus(lines, areBlank ? 'blank line' : 'newline', where) };
  }
  const [tabs, spaces] = [more('\t'), more(' ')];
  if (tabs > 0 && spaces < 0) return { clause: `there is a tab${where}, in place of ${some(-spaces, 'space')}` };
  if (tabs < 0 && spaces > 0) return { clause: `there should be a tab${where}, not ${some(spaces, 'space')}` };
  if (tabs !== 0) return { clause: surplus(tabs, 'tab', where) };
  return { clause: spaces === 0 ? `the spacing is different${where}` : surplus(spaces, 'space', where) };
}

function surplus(amount: number, noun: string, where: string): string {
  if (amount < 0) return `${some(-amount, noun)} ${amount === -1 ? 'is' : 'are'} missing${where}`;
  return amount === 1 ? `there is an extra ${noun}${where}` : `there are ${count(amount, `extra ${noun}`)}${where}`;
}

function some(amount: number, noun: string): string {
  return amount === 1 ? `a ${noun}` : count(amount, noun);
}

function upToLastLine(gap: Text): Text {
  return gap.slice(0, gap.lastIndexOf('\n') + 1);
}

function gapAround(text: Text, at: number) {
  let [start, end] = [at, at];
  while (start > 0 && isBlank(text.charAt(start - 1))) start--;
  while (end < text.length && isBlank(text.charAt(end))) end++;
  return { start, end, gap: text.slice(start, end) };
}
