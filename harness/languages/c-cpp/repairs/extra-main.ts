import { posix } from 'node:path';
import type { Text } from '../../../model/text.ts';
import type { TreeFile } from '../../build-tree.ts';
import { type Edit, edited, type Failure, type Mend, together } from '../../repair.ts';
import { isSource } from '../includes.ts';
import { closerOf, codeTokens, isDirective } from './code-tokens.ts';

const sentence =
  'This `main` was removed: the program has its `main` in another file, and can have only one. Delete it from the file that you hand in.';

export function extraMain({ log, tree, sources, models }: Failure): Mend[] {
  if (!/(multiple definition of|duplicate symbol:?) [`']?_?main\b/.test(log)) return [];
  const fileAt = (path: string): TreeFile => tree[path] as TreeFile;
  const holders = sources.filter((path) => isSource(path) && mainsIn(fileAt(path).content).length > 0);
  const stemOf = (path: string): string => posix.parse(path).name;
  const signsOfTheRealOne = [
    (path: string) => fileAt(path).owner !== 'student',
    (path: string) => mainsIn(models[path] ?? '').length > 0,
    (path: string) => stemOf(path) === 'main',
    // A source with a header of its own is there to be called.
    (path: string) => !Object.keys(tree).some((other) => !isSource(other) && stemOf(other) === stemOf(path)),
  ];
  const real = signsOfTheRealOne.map((sign) => holders.filter(sign)).find(({ length }) => length > 0);
  if (real?.length !== 1) return [];
  const leftovers = holders.filter((path) => path !== real[0]);
  return together(
    leftovers.map((path) => edited('extraMain', path, fileAt(path), mainsIn(fileAt(path).content), sentence)),
  );
}

function mainsIn(content: Text): Edit[] {
  const tokens = codeTokens(content);
  const found: Edit[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [type, name, open] = tokens.slice(at, at + 3);
    if (type?.text === '{') at = closerOf(tokens, at);
    if (at < 0) break;
    if (!type || !/^(int|void)$/.test(type.text) || name?.text !== 'main' || open?.text !== '(') continue;
    const body = closerOf(tokens, at + 2) + 1;
    const last = body > 0 && tokens[body]?.text === '{' ? closerOf(tokens, body) : -1;
    if (last < 0) continue;
    // Half of an #if must not go.
    const directives = tokens.slice(at, last).filter(isDirective);
    const amount = (start: string): number => directives.filter(({ text }) => text.startsWith(start)).length;
    if (amount('# if') === amount('# endif')) found.push({ start: type.start, end: tokens[last]?.end ?? 0 });
    at = last;
  }
  return found;
}
