import * as z from 'zod';
import { isHeader } from '../languages/languages.ts';
import type { Assignment } from '../model/assignment.ts';
import { declaredRepairs, type RepairCosts, repairId } from '../model/repair.ts';
import type { WrittenRule } from '../rules/rule-schema.ts';
import type { Report } from '../yaml/mistakes.ts';
import { number } from '../yaml/scalars.ts';
import { optional } from '../yaml/shapes.ts';
import { quote } from '../yaml/suggest.ts';

export const repairsSchema = z.strictObject({
  extraMain: optional(number(), 'The cost of removing a leftover main.'),
  changedHeader: optional(number(), 'The cost of using what a student added to a provided header.'),
  missingInclude: optional(number(), 'The cost of adding standard includes.'),
  windowsOnly: optional(number(), 'The cost of removing includes and pauses that only Windows has.'),
});

/** A student's copy of a provided header is taken from the upload, in case a build turns out to need it. */
export function readRepairs(
  { repairs, rules = [] }: { repairs?: RepairCosts; rules?: WrittenRule[] },
  { files, provided }: Pick<Assignment, 'files' | 'provided'>,
  report: Report,
): Pick<Assignment, 'repairs'> {
  const ids = declaredRepairs(repairs).map(repairId);
  for (const { id = '', origin } of rules) {
    if (ids.includes(id)) report(origin.place('id'), `The id ${quote(id)} is kept for a repair.`, 'Choose another.');
  }
  for (const path of repairs?.changedHeader === undefined ? [] : Object.keys(provided).filter(isHeader)) {
    if (!files.some((file) => file.path === path)) files.push({ path, optional: true });
  }
  return repairs ? { repairs } : {};
}
