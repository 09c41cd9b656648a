import * as z from 'zod';
import { flag, id, number, path, sentence } from '../yaml/scalars.ts';
import { optional, placed, section } from '../yaml/shapes.ts';
import { some } from './rule-values.ts';
import { type CheckKey, checkKeys, ruleKinds } from './rules.ts';

/** A rule has exactly one of these. */
const checkShape = Object.fromEntries(
  checkKeys.map((key) => [key, optional<unknown>(ruleKinds[key].schema, ruleKinds[key].description)]),
) as Record<CheckKey, ReturnType<typeof optional<unknown>>>;

const points = number({ least: 0.001 });

const deduction = z.union([
  points.transform((once) => ({ each: once, atMost: once })),
  z.strictObject({
    each: points.describe('Points lost for each finding.'),
    atMost: points.describe('The most that all of them can cost.'),
  }),
]);

export const ruleSchema = section({
  id: id.describe('Criteria, marks and results refer to this id.'),
  title: optional(sentence, 'What is required, as a student reads it. By default it is worded from the check.'),
  hint: optional(sentence, 'Shown when the rule fails.'),
  weight: optional(points, 'Its share within a criterion. By default 1.'),
  deduct: optional(deduction, 'Points lost once, or { each, atMost }.'),
  refuse: optional(flag, 'Whether failing it refuses the submission.'),
  in: optional(some(placed(path)), "Files or globs. By default all the student's files that the check can read."),
  ...checkShape,
});

export type WrittenRule = z.output<typeof ruleSchema>;
