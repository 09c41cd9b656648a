import * as z from 'zod';
import { accesses, headerDetails } from '../model/rule-check.ts';
import { anyScalar, flag, id, number, path, scalar, sentence, someText } from '../yaml/scalars.ts';
import { list, optional, placed, refuse, section } from '../yaml/shapes.ts';
import { quote } from '../yaml/suggest.ts';

function some<T>(item: z.ZodType<T>) {
  return list(item).transform((items, context) =>
    items.length > 0 ? items : refuse(context, 'This list is empty.', 'Put something in it, or remove it.'),
  );
}

const isTrue = (written: string): boolean => /^(true|yes|on)$/i.test(written);

const switchedOn = scalar('true', { type: ['boolean', 'string'] }, (written, context): true =>
  isTrue(written)
    ? true
    : refuse(context, `This can only be true, not ${quote(written)}.`, 'Write true, or remove the whole rule.'),
);

function nameIn(written: string, context: z.core.$RefinementCtx): string {
  if (/^([\p{L}_][\p{L}\d_]*::)*~?[\p{L}_][\p{L}\d_]*$/u.test(written) && !/^(true|false)$/i.test(written))
    return written;
  const fix = 'Write one name, such as cout or Game::print, with no brackets. Put several in [ ], with commas.';
  return refuse(context, `${quote(written)} is not a name in C++.`, fix);
}

const cppName = scalar('a name', anyScalar, nameIn);
const cppNames = some(cppName);

/** `true` is read as no names. */
const namesOrAll = z.union([
  z.array(cppName),
  scalar('true or a name', anyScalar, (written, context) => (isTrue(written) ? [] : [nameIn(written, context)])),
]);

const header = scalar('a header', anyScalar, (written, context) => {
  const bare = written.replace(/^[<"](.*)[>"]$/, '$1');
  return /^[^\s<>"]+$/.test(bare)
    ? bare
    : refuse(context, `${quote(written)} is not the name of a header.`, 'Write it alone, such as vector or Game.h.');
});

const nameUse = z.union([
  cppNames.transform((name) => ({ name })),
  z.strictObject({
    name: optional(cppNames, 'Names or keywords. Any use counts.'),
    call: optional(cppNames, 'Functions. Only a call counts.'),
    inside: optional(cppNames, 'Look only in these functions.'),
    outside: optional(cppNames, 'Look everywhere but in these functions.'),
  }),
]) as z.ZodType<{ name?: string[]; call?: string[]; inside?: string[]; outside?: string[] }>;

const uploadName = scalar('a file name', anyScalar, (written, context) =>
  /^[^{}/\\]+$/.test(written.replaceAll('{id}', 'id'))
    ? written
    : refuse(context, `${quote(written)} cannot name a file.`, 'Give a name with no folder. Only {id} is filled in.'),
);

/** A rule has exactly one of these. */
const checkShape = {
  noGlobals: optional(switchedOn, 'No global variables, except const ones.'),
  forbid: optional(nameUse, 'Names that must not be used, or { name, call, inside, outside }.'),
  require: optional(nameUse, 'Names that must be used, or { name, call, inside, outside }.'),
  forbidInclude: optional(some(header), 'Headers that no file may include.'),
  requireInclude: optional(some(header), 'Headers that each file must include.'),
  sameIncludes: optional(switchedOn, "Each file includes just what the starter's does."),
  unchanged: optional(
    z.union([
      switchedOn.transform((): { above?: string } => ({})),
      z.strictObject({ above: someText.describe('Text on the line from which students may write.') }),
    ]),
    'Each file is as we gave it, white space aside: true, or { above: marker }.',
  ),
  usesClass: optional(namesOrAll, 'These classes are defined and used. With true, any class will do.'),
  member: optional(
    z.strictObject({
      class: cppNames.describe('The classes.'),
      name: cppNames.describe('The members that each must declare.'),
      access: optional(z.enum(accesses), 'public, protected or private.'),
      const: optional(flag, 'Whether it is const.'),
      override: optional(flag, 'Whether it is marked override.'),
      pure: optional(flag, 'Whether it is pure virtual.'),
    }),
    'A member exists: { class, name, access, const, override, pure }.',
  ),
  noExtraMethods: optional(cppNames, 'Classes that may have only the member functions that we declared.'),
  noWarnings: optional(switchedOn, "The compiler gives no warning in the student's files."),
  headerComment: optional(some(z.enum(headerDetails)), 'Each file begins with a comment that has: name, id, email.'),
  commentContains: optional(some(someText), 'Texts that comments must hold.'),
  docComments: optional(namesOrAll, 'These functions have a comment above them. With true, all but main.'),
  query: optional(
    z.strictObject({
      forbid: optional(someText, 'A tree-sitter query that must not match.'),
      require: optional(someText, 'A tree-sitter query that must match.'),
      message: optional(sentence, 'Said when the rule fails.'),
    }),
    'Your own tree-sitter query: { forbid or require, message }.',
  ),
  exactNames: optional(switchedOn, 'Each file was handed in under exactly its name.'),
  named: optional(
    z.union([
      uploadName.transform((file): { file?: string; zip?: string } => ({ file })),
      z.strictObject({
        file: optional(uploadName, "The file's name, such as {id}Prog5.cpp."),
        zip: optional(uploadName, 'The name of the zip that holds it, which must be a real zip.'),
      }),
    ]),
    "A name in which {id} is the student's id, or { file, zip }.",
  ),
  realZip: optional(switchedOn, 'The upload is a real zip archive.'),
  oneCopy: optional(switchedOn, 'No file was handed in twice.'),
};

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
  in: optional(some(placed(path)), "Files or globs. By default all the student's C and C++ files."),
  ...checkShape,
});

export type WrittenRule = z.output<typeof ruleSchema>;
export type CheckKey = keyof typeof checkShape;
export const checkKeys = Object.keys(checkShape) as CheckKey[];
