import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { courseSchema } from '../assignment/policy.ts';
import { statOf } from '../yaml/folder.ts';
import { withAllMistakes } from '../yaml/mistakes.ts';
import { salvageYaml } from '../yaml/read-yaml.ts';
import { quote, suggest } from '../yaml/suggest.ts';
import { standingSchema } from './marks-schema.ts';

export const standingFile = 'marks/extensions.yaml';

/** What is set once for the course. It is no part of an assignment, so changing it makes no result out of date. */
export interface TermSettings {
  lateDays?: { total: number; perAssignment?: number; except: string[] };
  /** `key` is an id or an e-mail address. */
  standing: { key: string; days?: number; lateDays?: number }[];
}

export function loadTermSettings(course: string): TermSettings {
  return withAllMistakes((report) => {
    const has = (file: string): boolean => statOf(join(course, file)) !== undefined;
    const given = has('course.yaml')
      ? salvageYaml(course, 'course.yaml', { schema: courseSchema }, report)?.lateDays
      : undefined;
    const except = (given?.except ?? []).map(({ value, place }) => {
      const names = readdirSync(join(course, 'cases'));
      if (!names.includes(value)) report(place, `There is no assignment ${quote(value)}.`, suggest(value, names));
      return value;
    });
    for (const file of ['marks/extensions.yml', `${standingFile}.txt`].filter(has)) {
      report({ file }, 'Nothing reads this file.', `Rename it to ${standingFile}.`);
    }
    const format = { schema: standingSchema, blanksAreAbsent: true, filledUnder: 'students' };
    const written = has(standingFile) ? salvageYaml(course, standingFile, format, report) : undefined;
    const seen = new Set<string>();
    const standing = (written?.students ?? []).map(({ name: key, value: { days, lateDays }, place }) => {
      if (days === undefined && lateDays === undefined)
        report(place, 'This gives nothing.', 'Add "days" or "lateDays".');
      if (seen.has(key.toLowerCase())) report(place, `${quote(key)} is here twice, letter case aside.`, 'Keep one.');
      seen.add(key.toLowerCase());
      return { key, days, lateDays };
    });
    const hasLateDays = given || standing.some(({ lateDays }) => lateDays);
    return {
      standing,
      lateDays: hasLateDays ? { total: given?.total ?? 0, perAssignment: given?.perAssignment, except } : undefined,
    };
  });
}

/** How many of the days that a student has left can go on this assignment. */
export function usableOn(assignment: string, left: number, { lateDays }: TermSettings): number {
  return !lateDays || lateDays.except.includes(assignment) ? 0 : Math.min(left, lateDays.perAssignment ?? left);
}

/** The most that anybody can have on this assignment. */
export function longestAllowance(
  assignment: string,
  settings: TermSettings,
): { standingDays: number; lateDays: number } {
  const { standing, lateDays } = settings;
  const most = Math.max(lateDays?.total ?? 0, ...standing.map((each) => each.lateDays ?? 0));
  return {
    standingDays: Math.max(0, ...standing.map(({ days = 0 }) => days)),
    lateDays: usableOn(assignment, most, settings),
  };
}
