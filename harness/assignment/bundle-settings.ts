import * as z from 'zod';
import type { Assignment } from '../model/assignment.ts';
import { anyScalar, duration, flag, id, number, path, scalar, someText } from '../yaml/scalars.ts';
import { list, named, optional, refuse, type Section } from '../yaml/shapes.ts';
import { quote } from '../yaml/suggest.ts';

const packageName = scalar("a package's name", anyScalar, (written, context) =>
  /^[a-z\d][a-z\d+.-]+$/.test(written)
    ? written
    : refuse(context, `${quote(written)} is not the name of a package.`, 'Write a list, such as [ruby, libgmp-dev].'),
);

export const bundleShape = {
  bundle: optional(
    z.strictObject({
      reference: optional(
        flag,
        'Give students the reference, compiled, so that they can play it. They can read it too.',
      ),
      packages: optional(list(packageName), 'Ubuntu packages to install on GitHub and Gradescope.'),
      gradescopeTimeLimit: optional(duration, "The autograder's timeout as set on Gradescope. By default 10min."),
    }),
    'What "gradecase bundle" writes.',
  ),
  withheld: optional(
    z.strictObject({
      weights: optional(named(id, list(number({ least: 0.001 }))), 'The weights of the hidden cases, by criterion.'),
      neededBy: optional(list(someText), 'Public cases that count only if a hidden one passes.'),
      standIns: optional(named(id, list(path)), "By program, the files of which grading uses the staff's copy."),
    }),
    'Written by "gradecase bundle", to say what this copy lacks. Do not write it yourself.',
  ),
};

export function readBundleSettings({
  bundle,
  withheld,
}: Section<typeof bundleShape>): Pick<Assignment, 'bundle' | 'withheld'> {
  const byName = <Value>(entries: { name: string; value: Value }[] = []) =>
    Object.fromEntries(entries.map(({ name, value }) => [name, value]));
  const { gradescopeTimeLimit: gradescopeTimeLimitMs, ...settings } = bundle ?? {};
  return {
    ...(bundle && { bundle: { ...settings, gradescopeTimeLimitMs } }),
    ...(withheld && {
      withheld: {
        weights: byName(withheld.weights),
        neededBy: withheld.neededBy ?? [],
        standIns: byName(withheld.standIns),
      },
    }),
  };
}
