import { draw, quote, splitAtQuotations } from '../../text/draw.ts';

// Any text as GitHub's Markdown, in which it stays text: it starts no block, link, tag, emoji, formula or mention.

const markup = /[\\`*_[\]<>&|~$#!]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= |$)/gi;

/** For one line, a heading or a table's cell. */
export function plain(text: string): string {
  return escaped(oneLine(text).trim());
}

/** Like `plain`, with each `quotation` set as code. Not for a cell, where code cannot hold a bar. */
export function withCodeSpans(text: string): string {
  const parts = splitAtQuotations(oneLine(text).trim());
  // Code loses one space from each end when it has one at both.
  const code = (part: string): string => quote(/^ [^`]*[^`\s][^`]* $/.test(part) ? ` ${part} ` : part, Infinity);
  return parts.map((part, index) => (index % 2 ? code(part) : escaped(part))).join('');
}

/** A block of code, in a fence longer than any that it holds. */
export function fenced(lines: string[]): string {
  const body = lines.map(oneLine).join('\n');
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${body}\n${fence}`;
}

function escaped(text: string): string {
  // GitHub finds mentions and addresses after it has undone escapes, so a word joiner must break them.
  return text.replace(markup, '\\$&').replaceAll('@', '@&#8288;');
}

function oneLine(text: string): string {
  return draw(text, Number.POSITIVE_INFINITY);
}
