import * as z from 'zod';
import type { Pattern } from '../../model/assignment.ts';
import { messageOf } from '../../model/diagnostic.ts';
import { anyScalar, flag, number, path, scalar, sentence, someText, text, wholeNumberOr } from '../../yaml/scalars.ts';
import { list, named, optional, placed, refuse } from '../../yaml/shapes.ts';

import { content, fromFile } from '../content.ts';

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

/** These may stand at the top of a file too, as defaults for its cases. */
export const ioDefaults = {
  args: optional(list(text), "The program's arguments."),
  files: optional(named(path, content), 'Files for the working folder, by name: text, or { file }.'),
  expect: optional(list(placed(pattern)), 'Patterns that must, or must not, appear in the output.'),
};

export const ioShape = {
  input: optional(input, 'What is typed: text, { file }, or a list of lines, files and { repeat, lines }.'),
  output: optional(content, "The expected output, as text or { file }, in place of the reference's."),
  ...ioDefaults,
};

export type WrittenInput = z.output<typeof input>;
