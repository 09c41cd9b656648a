import * as z from 'zod';
import { caseKinds } from '../case-kinds/case-kinds.ts';
import { ioDefaults } from '../case-kinds/io/schema.ts';
import { settingsShape } from '../case-kinds/settings-schema.ts';
import { suiteSchema } from '../case-kinds/suite/schema.ts';
import { flag, formatVersion, id, number, path, sentence, someText } from '../yaml/scalars.ts';
import { list, optional, placed, section } from '../yaml/shapes.ts';

const generate = z.strictObject({
  generator: someText.describe('The name of a generator in assignment.yaml.'),
  count: number({ least: 1, most: 1000, whole: true }).describe('How many cases. Their ids end in -1, -2 and so on.'),
  seed: someText.describe('Any text. Another seed gives other inputs.'),
});

/** These may stand at the top of a file too, as defaults for its cases. */
const defaultsShape = {
  program: optional(someText, 'The program to run. Not needed when there is only one.'),
  hint: optional(sentence, 'Shown when the case fails.'),
  hidden: optional(flag, "Keep the case's input and output from students."),
  weight: optional(number({ least: 0.001 }), 'Its share within a criterion. By default 1.'),
  needs: optional(list(placed(someText)), 'Cases (ids or globs) that must pass, or this one is skipped.'),
  ...settingsShape,
};

const oneCase = section({
  id: id.describe("Keep it stable: marks and results refer to <this file's name>/<id>."),
  name: optional(sentence, 'Shown in reports. By default the id.'),
  ...(Object.assign({}, ...caseKinds.map(({ schema }) => schema)) as object),
  generate: optional(generate, 'Stands for several cases, whose inputs a generator makes when they are recorded.'),
  ...defaultsShape,
});

export const caseFileSchema = section({
  formatVersion,
  cases: optional(list(oneCase), 'The cases.'),
  pairs: optional(placed(path), 'A folder of NAME.in and NAME.out (or NAME.ans) files. Each pair is a case.'),
  suite: optional(suiteSchema, 'Tests for a framework such as pytest or JUnit. Each is a case.'),
  ...ioDefaults,
  ...defaultsShape,
});

export const caseFileFormat = {
  schema: caseFileSchema,
  verbatimKeys: ['input', 'output', 'args', 'files', 'code', 'contains', 'lacks', 'matches', 'neverMatches'],
};

export type WrittenCaseFile = z.output<typeof caseFileSchema>;
export type WrittenCase = z.output<typeof oneCase>;
