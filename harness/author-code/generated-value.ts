import { inspect } from 'node:util';
import { Misuse } from '../author-api/misuse.ts';
import type { InSteps } from '../author-api/types.ts';
import type { Stimulus } from '../model/hunt.ts';
import { mebibyte } from '../model/limits.ts';
import { decodeText, encodeText, type Text } from '../model/text.ts';

const longest = mebibyte;
const shapes = 'Make text, a list of lines, { input, args, files }, or inSteps(steps, inputFor).';

export function isInSteps(value: unknown): value is InSteps<unknown> {
  const { steps, inputFor } = (value ?? {}) as Partial<InSteps<unknown>>;
  return Array.isArray(steps) && typeof inputFor === 'function';
}

/** What an author's generator made, as a case would hold it. */
export function stimulusOf(value: unknown): Stimulus {
  const { input = '', args = [], files = {}, ...rest } = isRecord(value) ? value : { input: value ?? null };
  const [stray] = Object.keys(rest);
  if (stray !== undefined) throw new Misuse(`It makes an object with the key \`${stray}\`.`, shapes);
  if (!Array.isArray(args)) throw new Misuse(`It makes \`args\` of ${shown(args)}.`, 'Make a list of arguments.');
  if (!isRecord(files)) throw new Misuse(`It makes \`files\` of ${shown(files)}.`, "Make { 'name.txt': text }.");
  const stimulus = {
    input: input === '' ? '' : [input].flat().map(lineOf).join(''),
    args: args.map(argumentOf),
    files: Object.fromEntries(Object.entries(files).map(([path, text]) => [pathOf(path), textOf(text)])),
  };
  if (lengthOf(stimulus) <= longest) return stimulus;
  throw new Misuse(`It makes an input of more than ${longest / mebibyte} MB.`, 'Give its lists a `maxLength`.');
}

export function lengthOf({ input, args, files }: Stimulus): number {
  return [input, ...args, ...Object.values(files)].reduce((sum, text) => sum + text.length, 0);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function lineOf(value: unknown): Text {
  const text = textOf(value);
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** Half of a surrogate pair is not text, and must be in a case what it will be in the pipe. */
function textOf(value: unknown): Text {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value === 'string') return /\p{Cs}/u.test(value) ? decodeText(encodeText(value)) : value;
  throw new Misuse(`It makes ${shown(value)} where text or a number belongs.`, shapes);
}

function argumentOf(value: unknown): string {
  const text = textOf(value);
  if (!text.includes('\0')) return text;
  throw new Misuse('It makes an argument with a NUL in it, which no program can be given.', 'Leave that one out.');
}

function pathOf(path: string): string {
  if (path.split('/').every((part) => !/^\.{0,2}$|[\\\0]/.test(part))) return path;
  throw new Misuse(`It makes a file called ${shown(path)}.`, 'Give a path inside the working folder, such as a.txt.');
}

function shown(value: unknown): string {
  return inspect(value, { breakLength: Number.POSITIVE_INFINITY }).slice(0, 80);
}
