import iconv from 'iconv-lite';
import { isMap, isScalar, isSeq, type Node, parseDocument, type Range } from 'yaml';
import { utf16Of, yamlText } from '../text/file-text.ts';
import { yamlOf } from './write-yaml.ts';

/**
 * A YAML file with one more item in the list at `path`. Every other character stays, and so do its line endings and
 * encoding. Undefined where that list is not written out there, as when it is an alias.
 */
export function appendToList(bytes: Buffer, path: (string | number)[], item: string | object): Buffer | undefined {
  const source = yamlText(bytes);
  const document = parseDocument(source, { schema: 'failsafe' });
  const parent = document.getIn(path.slice(0, -1), true) ?? (path.length === 1 ? document.contents : undefined);
  const list = isMap(parent) ? parent.get(path.at(-1), true) : undefined;
  const edited = list ? appended(source, list, item) : undefined;
  return edited === undefined ? undefined : encodedLike(bytes, edited);
}

function appended(source: string, list: Node, item: string | object): string | undefined {
  const [start, end] = list.range as Range;
  const splice = (from: number, to: number, text: string): string => source.slice(0, from) + text + source.slice(to);
  const inline = JSON.stringify(item);
  if (isScalar(list)) {
    return typeof item === 'string' ? splice(start, end, `[${source.slice(start, end)}, ${inline}]`) : undefined;
  }
  if (!isSeq(list)) return undefined;
  const lastEnd = (list.items.at(-1) as Node | undefined)?.range?.[1];
  if (list.flow) return splice(lastEnd ?? start + 1, lastEnd ?? start + 1, lastEnd ? `, ${inline}` : inline);
  if (lastEnd === undefined) return undefined;

  const margin = ' '.repeat(start - (source.lastIndexOf('\n', start - 1) + 1));
  const lines = yamlOf({ list: [item] }).split('\n');
  const block = typeof item === 'string' ? [`- ${inline}`] : lines.slice(2, -1).map((line) => line.slice(2));
  const lineEnd = source.indexOf('\n', lastEnd - 1);
  const at = lineEnd === -1 ? source.length : lineEnd + 1;
  const gap = `${lineEnd === -1 ? '\n' : ''}${source.slice(start, at).includes(`\n\n${margin}-`) ? '\n' : ''}`;
  return splice(at, at, gap + block.map((line) => `${margin}${line}\n`).join(''));
}

function encodedLike(original: Buffer, source: string): Buffer {
  const mark = [0xef, 0xfe, 0xff].includes(original[0] ?? 0) ? '\ufeff' : '';
  const text = mark + (original.includes('\r') ? source.replaceAll('\n', '\r\n') : source);
  return iconv.encode(text, utf16Of(original) ?? 'utf-8');
}
