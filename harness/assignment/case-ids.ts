import { isGlob, matching } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { Placed } from '../yaml/shapes.ts';
import { nearest, quote, suggest, suggestPath } from '../yaml/suggest.ts';
import type { CaseList } from './case-files.ts';

/** The cases that an id or a glob names. If there are none, and no other mistake explains it, that is reported. */
export function casesNamed({ value, place }: Placed<string>, { ids, doubtedGroups }: CaseList, report: Report) {
  const found = matching(value, ids);
  const [group = ''] = value.split('/');
  if (found.length > 0 || matching(group, doubtedGroups).length > 0) return found;
  const wholeFiles = [...new Set(ids.map((id) => id.replace(/\/.*/, '/*')))];
  const otherwise = 'A case is named by its file and its id, as in file/id. file/* is a whole file, and "**" is all.';
  const fix = wholeFiles.includes(`${value}/*`)
    ? `Did you mean ${quote(`${value}/*`)}?`
    : isGlob(value)
      ? suggest(value, wholeFiles, otherwise)
      : suggestPath(value, ids, otherwise);
  report(place, isGlob(value) ? `${quote(value)} matches no case.` : `There is no case ${quote(value)}.`, fix);
  return found;
}

/** The cases that the author probably meant, where `pattern` names none. */
export function casesMeant(pattern: string, ids: string[]): string[] {
  const [group = '', id] = pattern.split('/');
  const meantGroup = nearest(group, new Set(ids.map((one) => one.replace(/\/.*/, ''))));
  const sameId = ids.filter((one) => one.endsWith(`/${id ?? group}`));
  if (id !== undefined && !isGlob(pattern)) return [...sameId, nearest(pattern, ids) ?? []].flat();
  return [...sameId, ...ids.filter((one) => isGlob(group) || one.startsWith(`${meantGroup}/`))];
}
