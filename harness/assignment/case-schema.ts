import * as z from 'zod';
import type { Pattern } from '../model/assignment.ts';
import { messageOf } from '../model/diagnostic.ts';
import {
  anyScalar,
  flag,
  formatVersion,
  id,
  number,
  path,
  scalar,
  sentence,
  someText,
  text,
  wholeNumberOr,
} from '../yaml/scalars.ts';
import { list, named, optional, placed, refuse, section } from '../yaml/shapes.ts';
import { settingsShape } from './settings-schema.ts';

const fromFile = z.strictObject({ file: placed(path).describe("A path from the assignment's folder.") });
const content = z.union([text, fromFile]);

const repeated = z.strictObject({
  repeat: placed(number({ least: 1, most: 1_000_000, whole: true })).describe('How many times.'),
  lines: list(content).describe('The lines to repeat.'),
});

const inputPart = z.union([text, fromFile, repeated]);
const input = z.union([z.array(inputPart), inputPart]);

const regularExpression = scalar('text', anyScalar, (written, context) => {
  try {
    new RegExp(written, 'mu');
  } catch (error) {
    const reason = messageOf(error).split(': ').at(-1)?.toLowerCase();
    const fix =
      'Put a backslash before each of ( ) [ ] { } . * + ? ^ $ | \\ that stands for itself, and no other sign.';
    return refuse(context, `This is not a regular expression: ${reason}.`, fix);
  }
  return written || refuse(context, 'This regular expression is empty.', 'Write one, or remove the pattern.');
});

const pattern = z
  .strictObject({
    contains: optional(someText, 'Text that must appear.'),
    lacks: optional(someText, 'Text that must not appear.'),
    matches: optional(regularExpression, 'A regular expression that must match. ^ and $ match at each line.'),
    neverMatches: optional(regularExpression, 'A regular expression that must not match.'),
    ignoreCase: optional(flag, 'Whether capital and small letters are alike.'),
    turn: optional(wholeNumberOr('last', 1e9), '0 is before any input, n follows the nth line; or "last".'),
    message: optional(sentence, 'Said when this pattern fails.'),
  })
  .transform(({ contains, lacks, matches, neverMatches, ignoreCase = false, ...rest }, context): Pattern => {
    const [sought, ...others] = [contains, lacks, matches, neverMatches].filter((one) => one !== undefined);
    if (sought === undefined || others.length > 0) {
      const message = 'A pattern has exactly one of "contains", "lacks", "matches" and "neverMatches".';
      return refuse(context, message, sought === undefined ? 'Add one.' : 'Make each an item of its own.');
    }
    const must = (contains ?? matches) ? 'appear' : 'not-appear';
    return { must, text: sought, regex: (matches ?? neverMatches) !== undefined, ignoreCase, ...rest };
  });

const compile = z.strictObject({
  code: content.describe("Code to compile against the student's files: text, or { file }."),
  message: sentence.describe("Said in place of the compiler's errors."),
});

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
  args: optional(list(text), "The program's arguments."),
  files: optional(named(path, content), 'Files for the working folder, by name: text, or { file }.'),
  expect: optional(list(placed(pattern)), 'Patterns that must, or must not, appear in the output.'),
  ...settingsShape,
};

const oneCase = section({
  id: id.describe("Keep it stable: marks and results refer to <this file's name>/<id>."),
  name: optional(sentence, 'Shown in reports. By default the id.'),
  input: optional(input, 'What is typed: text, { file }, or a list of lines, files and { repeat, lines }.'),
  output: optional(content, "The expected output, as text or { file }, in place of the reference's."),
  generate: optional(generate, 'Stands for several cases, whose inputs a generator makes when they are recorded.'),
  compile: optional(compile, 'The case only compiles this code, and says the message if that fails.'),
  ...defaultsShape,
});

export const caseFileSchema = section({
  formatVersion,
  cases: optional(list(oneCase), 'The cases.'),
  pairs: optional(placed(path), 'A folder of NAME.in and NAME.out files. Each pair is a case.'),
  ...defaultsShape,
});

export const caseFileFormat = {
  schema: caseFileSchema,
  verbatimKeys: ['input', 'output', 'args', 'files', 'code', 'contains', 'lacks', 'matches', 'neverMatches'],
};

export type WrittenCaseFile = z.output<typeof caseFileSchema>;
export type WrittenCase = z.output<typeof oneCase>;
export type WrittenInput = z.output<typeof input>;
export type WrittenContent = z.output<typeof content>;
