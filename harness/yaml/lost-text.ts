import { type Document, isCollection, isMap, isScalar, isSeq, type ParsedNode, type Scalar, visit } from 'yaml';
import { commentsIn, isWorded, looksLikeData, type YamlComment } from './comments.ts';
import type { Report } from './mistakes.ts';
import { lineBefore, type PlaceAt } from './source.ts';
import { quote } from './suggest.ts';

/**
 * Finds where YAML silently changes text: rows read as comments, lines folded into one, a start read as an anchor.
 * `verbatimKeys` hold data, where every character counts. Gives the nodes that were misread.
 */
export function findLostText(
  document: Document.Parsed,
  source: string,
  verbatimKeys: readonly string[],
  placeAt: PlaceAt,
  report: Report,
): Set<unknown> {
  const comments = commentsIn(source);
  const spoilt = new Set<unknown>();
  const aliases = new Set<string>();
  visit(document, { Alias: (_, alias) => void aliases.add(alias.source) });
  visit(document, {
    Pair(_, pair) {
      const [key, value] = [pair.key, pair.value] as (ParsedNode | null)[];
      if (!isScalar(key) || !value?.range) return;
      const name = quote(key.source);
      const lose = (offset: number, message: string, fix: string) => {
        report(placeAt(offset), message, fix);
        spoilt.add(value);
      };
      if (!verbatimKeys.includes(key.source)) {
        const cut = comments.find((comment) => cutsSentence(comment, value, source));
        if (cut) lose(cut.offset, `YAML reads ${quote(cut.text)} as a comment, so ${name} would lose it.`, quoteFix);
        return;
      }
      for (const { offset, text, before } of swallowedRows(comments, key, value, source)) {
        const fix = before.trim() === '' || /[|>][-+\d]*\s*$/.test(before) ? blockFix(key.source) : quoteFix;
        lose(offset, `YAML reads ${quote(text)} as a comment, so ${name} would lose it.`, fix);
      }
      if (spoilt.has(value)) return visit.SKIP;
      for (const { type, range, anchor, source: text } of scalarsOf(value)) {
        if (type === 'BLOCK_FOLDED' || (type !== 'BLOCK_LITERAL' && folds(source.slice(range[0], range[1]), type))) {
          const fix = `Write "|" after the key, and the lines below it, indented alike.`;
          lose(range[0], `YAML would join these lines of ${name} into one.`, fix);
        } else if (type === 'BLOCK_LITERAL' && text === '') {
          lose(range[0], `This block of ${name} is empty.`, 'Indent its lines further than the key, or write "".');
        } else if (type === 'PLAIN' && anchor && !aliases.has(anchor)) {
          const fix = 'Put the whole value in quotes, or remove the anchor, which nothing uses.';
          lose(range[0], `YAML reads "&${anchor}" as an anchor, so ${name} would lose it.`, fix);
        }
      }
      return visit.SKIP;
    },
  });
  return spoilt;
}

const quoteFix = 'Put the whole value in quotes. If this is a comment, write it as "# some words".';
const blockFix = (key: string) =>
  `Write "${key}: |" and put every row below it, all indented alike and further than the key. ` +
  'If this is a comment, write it as "# some words" or "# -----".';

/** The comments in and just after a value that were meant as part of it. */
function swallowedRows(comments: YamlComment[], key: ParsedNode, value: ParsedNode, source: string): YamlComment[] {
  const last = lastLeaf(value);
  const end = last.range[1];
  const next = /[^\s#]|#.*|$/g;
  next.lastIndex = end;
  let following = next.exec(source);
  while (following?.[0].startsWith('#')) following = next.exec(source);
  const nearby = comments.filter(({ offset }) => offset > key.range[0] && offset < (following?.index ?? end));
  const isOpen = isScalar(last) && (last.type?.startsWith('BLOCK') || (last.type === 'PLAIN' && last.source === ''));
  const keyIndent = lineBefore(source, key.range[0]).length;

  return paragraphs(nearby, source).flatMap((paragraph) => {
    const first = paragraph[0] as YamlComment;
    const standsApart = first.offset >= end && /\n\s*\n\s*$/.test(source.slice(key.range[0], first.offset));
    if (standsApart && first.before.length <= keyIndent && paragraph.some(isWorded)) return [];
    return paragraph.filter((comment, index) => {
      if (!looksLikeData(comment)) return false;
      if (comment.before.trim() !== '') return !followsClosedValue(comment, value);
      // Rows of a case that is commented out.
      if (/^#\s/.test(comment.text) && paragraph.slice(0, index).some(isWorded)) return false;
      return comment.offset < end || isOpen || comment.before.length > keyIndent;
    });
  });
}

/** Runs of comments that fill adjoining lines. One that follows a value stands alone. */
function paragraphs(comments: YamlComment[], source: string): YamlComment[][] {
  const runs: YamlComment[][] = [];
  for (const comment of comments) {
    const previous = runs.at(-1)?.at(-1);
    const gap = previous?.before.trim() === '' && source.slice(previous.offset + previous.text.length, comment.offset);
    if (gap && /^[ \t]*\n[ \t]*$/.test(gap)) runs.at(-1)?.push(comment);
    else runs.push([comment]);
  }
  return runs;
}

/** After a closing quote or bracket the value is plainly whole. */
function followsClosedValue(comment: YamlComment, value: ParsedNode): boolean {
  const end = comment.offset - (/[\s,]*$/.exec(comment.before)?.[0].length ?? 0);
  let closed = /[\]}]$/.test(comment.before.trimEnd()) && comment.offset > value.range[1];
  visit(value, {
    Node(_, node) {
      if (node.range?.[1] === end) closed = isScalar(node) ? /^QUOTE/.test(node.type ?? '') : closed || isFlow(node);
    },
  });
  return closed;
}

/** `name: car #1 cannot jump` */
function cutsSentence(comment: YamlComment, value: ParsedNode, source: string): boolean {
  if (!isScalar(value) || value.type !== 'PLAIN' || comment.offset < value.range[1]) return false;
  const adjoins = /^[ \t]*$/.test(source.slice(value.range[1], comment.offset));
  return adjoins && /^#[^\s\p{L}#-]/u.test(comment.text) && /\p{L}/u.test(value.source);
}

/** Within double quotes, a backslash before the line break says that joining is meant. */
function folds(written: string, type: Scalar.Type | undefined): boolean {
  return (type === 'QUOTE_DOUBLE' ? /(?<!\\)\n/ : /\n/).test(written);
}

function scalarsOf(node: ParsedNode | null): Scalar.Parsed[] {
  if (isScalar(node)) return [node];
  if (isSeq(node)) return (node.items as ParsedNode[]).flatMap(scalarsOf);
  if (!isMap(node)) return [];
  return node.items.flatMap(({ key, value }) => (isScalar(key) && key.source === 'message' ? [] : scalarsOf(value)));
}

function lastLeaf(node: ParsedNode): ParsedNode {
  if (isFlow(node)) return node;
  const last = isSeq(node) ? (node.items.at(-1) as ParsedNode) : isMap(node) && node.items.at(-1)?.value;
  return last ? lastLeaf(last) : node;
}

const isFlow = (node: unknown) => isCollection(node) && node.flow === true;
