import * as z from 'zod';
import { authorFunction, limitsSchema, settingsShape } from '../case-kinds/settings-schema.ts';
import { buildCommand, runCommand } from '../languages/commands/read.ts';
import { builders } from '../languages/languages.ts';
import { ruleSchema } from '../rules/rule-schema.ts';
import { moment } from '../yaml/moment.ts';
import { flag, formatVersion, id, number, path, sentence, someText } from '../yaml/scalars.ts';
import { list, named, optional, placed, section } from '../yaml/shapes.ts';
import { bundleShape } from './bundle-settings.ts';
import { policyShape } from './policy.ts';
import { repairsSchema } from './repairs.ts';

const paths = list(placed(path));

const wantedFile = z.union([
  path.transform((written) => ({ path: written, optional: false })),
  z.strictObject({
    path: path.describe('Its path in the build tree.'),
    match: optional(someText, 'A glob for its name in the upload.'),
    optional: optional(flag, 'Whether a submission may lack it.'),
  }),
]);

const buildShape: object = Object.assign({}, ...builders.map(({ schema }) => schema));

const toolchain = section({
  when: optional(placed(path), 'A glob. This toolchain is used when a file handed in matches it.'),
  ...buildShape,
  limits: optional(limitsSchema, "For a slower language: each case's limits are raised to these."),
});

const reference = z.union([authorFunction, z.strictObject({ build: buildCommand, run: runCommand })]);

const program = section({
  ...buildShape,
  toolchains: optional(list(toolchain), 'Builds to choose from. The first that matches a file handed in is used.'),
  staffFiles: optional(paths, "Further staff files for the build tree, such as a driver's headers."),
  standIns: optional(paths, 'Student files that this program does not grade: the ones in solution/ are used.'),
  reference: optional(placed(reference), 'file.ts, file.ts#export or { build, run }, in reference/<assignment>/.'),
  ...settingsShape,
});

const generator = section({
  inputs: placed(authorFunction).describe('file.ts#export, in reference/<assignment>/: a fast-check arbitrary.'),
  program: optional(someText, 'The program that it feeds. Not needed when there is only one.'),
  unit: optional(list(someText), 'What a step is called, such as move; or [query, queries]. By default step.'),
  criterion: optional(someText, 'Where its finds count. By default wherever cases like them do.'),
  hint: optional(sentence, 'Shown with a find.'),
  ...settingsShape,
});

const criterionIds = list(placed(someText));

const criterionNeeds = z.union([
  criterionIds.transform((criteria) => ({ criteria, percent: 0 })),
  z.strictObject({
    criteria: criterionIds.describe('The ids of other criteria.'),
    percent: optional(number({ most: 100 }), 'The share of their points to reach. Without it, any points will do.'),
  }),
]);

const criterion = section({
  id: id.describe('Marks and results refer to this id.'),
  title: optional(sentence, 'Shown in reports. By default the id.'),
  points: number().describe('What this criterion is worth.'),
  cases: optional(list(placed(someText)), 'Case ids or globs, such as move-car/*.'),
  rules: optional(list(placed(someText)), 'Rule ids or globs. They count like cases, or inform the marker.'),
  bonus: optional(flag, 'Its points do not raise the maximum.'),
  scoring: optional(z.enum(['proportional', 'all-or-nothing']), "By default proportional to the cases' weights."),
  whiteSpace: optional(
    z.enum(['counts', 'ignored']),
    'With "ignored", a case that differs in white space alone earns its points here.',
  ),
  wording: optional(
    z.enum(['counts', 'ignored']),
    'With "ignored", so does one with a slip of letter case, punctuation or spelling in a message.',
  ),
  manual: optional(flag, 'Marked by staff.'),
  needs: optional(criterionNeeds, 'It counts only when these criteria reach a share of their points.'),
});

const shown = z.enum(['nothing', 'verdict', 'everything']);

const hiddenCases = z.union([
  shown.transform((show) => ({ show })),
  z.strictObject({
    show: shown.describe('"nothing", "verdict" (with the name) or "everything".'),
    release: optional(moment, 'From this time on, students see everything.'),
  }),
]);

const compiler = z.union([
  someText.transform((name) => ({ command: name })),
  z.strictObject({
    command: someText.describe('Such as g++.'),
    version: optional(someText, 'The version that it must be, such as 12.'),
  }),
]);

export const assignmentSchema = section({
  formatVersion,
  title: optional(sentence, "Shown in reports. By default the folder's name."),
  total: optional(number(), "What the rubric's points must add up to. By default 100."),
  files: list(placed(wantedFile)).describe('All that is taken from a student: paths or globs.'),
  provided: optional(paths, 'Files of which our copy is always used.'),
  programs: named(id, program).describe('What is built and run, by name.'),
  generators: optional(named(id, generator), 'Makers of valid inputs, by name, for hunting and for generated cases.'),
  rules: optional(list(ruleSchema), 'Requirements on the source and on the upload.'),
  repairs: optional(repairsSchema, 'Faults that are mended where they stop a build, and the points that each costs.'),
  rubric: list(criterion).describe('The criteria.'),
  hiddenCases: optional(hiddenCases, 'What students see of a hidden case. By default its name and verdict.'),
  compiler: optional(compiler, 'The C++ compiler that grades: g++, or { command: g++, version: 12 }.'),
  buildLimits: optional(limitsSchema, 'Limits for each build step.'),
  ...bundleShape,
  ...policyShape,
  ...settingsShape,
});

export type WrittenAssignment = z.output<typeof assignmentSchema>;
export type WrittenProgram = z.output<typeof program>;
export type WrittenToolchain = z.output<typeof toolchain>;
export type WrittenCriterion = z.output<typeof criterion>;
