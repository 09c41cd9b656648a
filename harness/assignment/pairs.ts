import { posix } from 'node:path';
import type { Folder } from '../yaml/folder.ts';
import { byCodePoint, type Report } from '../yaml/mistakes.ts';
import { idRule, isSafeId } from '../yaml/scalars.ts';
import type { Placed } from '../yaml/shapes.ts';
import { quote, suggestPath } from '../yaml/suggest.ts';
import type { WrittenCase } from './case-schema.ts';

/** A case for each NAME.in in a folder, at any depth, but for those in a folder that one of the `others` names. In its id, a dot stands for each slash. */
export function pairsIn(
  { value: path, place }: Placed<string>,
  folder: Folder,
  report: Report,
  isHidden: boolean | undefined,
  others: string[],
): WrittenCase[] {
  const halves = folder.files.filter((file) => /\/[^./][^/]*\.(in|out|ans)$/.test(file));
  const stems = new Set(halves.filter((file) => file.startsWith(`${path}/`)).map((file) => file.replace(/\.\w+$/, '')));
  if (stems.size === 0) {
    const fix = suggestPath(path, halves.map(posix.dirname), `Give the path of their folder from ${folder.path}/.`);
    report(place, `There are no NAME.in and NAME.out files in ${quote(path)}.`, fix);
  }
  const isApart = (stem: string): boolean =>
    others.some((other) => other.length > path.length && stem.startsWith(`${other}/`));
  return [...stems]
    .filter((stem) => !isApart(stem))
    .sort(byCodePoint)
    .map((stem) => {
      const id = stem.slice(path.length + 1).replaceAll('/', '.');
      if (!isSafeId(id)) report(place, `The pair ${quote(id)} has a name that cannot be an id.`, idRule);
      const endings = ['in', 'out', 'ans'].filter((ending) => halves.includes(`${stem}.${ending}`));
      const half = (ending: string) => {
        const value = `${stem}.${ending}`;
        if (isHidden) folder.withhold(value);
        if (endings.includes(ending)) return { file: { value, place } };
        report(place, `${stem}.${endings[0]} has no ${posix.basename(value)} beside it.`, 'Add it. It may be empty.');
        return '';
      };
      const answer = endings.includes('ans') && !endings.includes('out') ? 'ans' : 'out';
      return { id, input: half('in'), output: half(answer), origin: { place: () => place, doubts: () => false } };
    });
}
