import * as z from 'zod';
import { moment } from '../yaml/moment.ts';
import { flag, formatVersion, id, number, scalar, sentence, someText } from '../yaml/scalars.ts';
import { list, named, optional, placed, refuse, section } from '../yaml/shapes.ts';

const digest = scalar('a digest', { type: ['string', 'number'] }, (written, context) =>
  /^[0-9a-f]{8,64}$/i.test(written)
    ? written.toLowerCase()
    : refuse(context, 'This is not a digest.', 'Copy the start of "submissionDigest" from the result, or remove it.'),
);

const signature = {
  by: optional(sentence, 'Who decided. Students are not told.'),
  digest: optional(digest, 'The digest of the submission that this was given for: its first 8 characters or more.'),
};
const signed = { ...signature, why: optional(sentence, 'The reason, which the student reads.') };

const points = number({ least: -1e9 });
const verdict = z.enum(['passed', 'failed']);

const mark = z.union([
  points.transform((points) => ({ points })),
  z.strictObject({ points: optional(points, 'Left blank, the mark is pending.'), ...signed }),
]);

const adjustment = section({
  id: id.describe('A name for it, such as plagiarism.'),
  points: optional(points, 'Added to the score. A deduction is negative.'),
  forfeit: optional(list(placed(someText)), '"all", or the criteria whose points are lost.'),
  ...signed,
});

const comment = section({
  text: optional(sentence, 'What the student reads.'),
  use: optional(id, 'A comment from comments.yaml, with its deduction.'),
  deduct: optional(number(), 'Points taken off the score.'),
  file: optional(someText, "The student's file that it is about."),
  line: optional(number({ least: 1, whole: true }), 'The line in that file.'),
  unplaced: optional(flag, 'That line was in an earlier upload, and is not in this one.'),
  ...signature,
});

const ordinal = number({ least: 1, whole: true });
const attempt = z.union([
  ordinal.transform((number) => ({ number })),
  z.strictObject({
    number: ordinal.describe('Which attempt counts, from 1.'),
    of: optional(ordinal, 'How many attempts there were. The choice lapses when that changes.'),
    by: signature.by,
  }),
]);

export const studentMarksSchema = section({
  formatVersion,
  ...signature,
  marks: optional(named(someText, mark), 'Points by criterion. For an automatic criterion this is an override.'),
  rules: optional(
    named(
      someText,
      z.strictObject({ verdict: verdict.describe('"passed" waives the rule; "failed" confirms it.'), ...signed }),
    ),
    'Rules that staff confirm or waive.',
  ),
  gates: optional(
    named(someText, z.strictObject({ open: flag.describe('Whether the criterion counts.'), ...signed })),
    'Overrides of "needs", by the criterion that has it.',
  ),
  adjustments: optional(list(adjustment), 'Other deductions, additions and forfeits.'),
  comments: optional(list(comment), 'Comments for the student.'),
  patch: optional(
    z.strictObject({
      deduct: number().describe('What the correction costs. It may be 0.'),
      dropped: optional(flag, 'It no longer counts, and its files are not read.'),
      ...signed,
    }),
    'Grade the corrected files in patches/<id>/ in place of theirs.',
  ),
  refuseRepairs: optional(z.strictObject(signed), 'Score the work as it was handed in, with no repair.'),
  handedIn: optional(moment, 'When the work was handed in, in place of what the LMS says.'),
  attempt: optional(attempt, 'Which attempt counts, from 1.'),
});

export const commentsSchema = section({
  formatVersion,
  comments: optional(
    named(
      id,
      z.strictObject({
        text: sentence.describe('What the student reads.'),
        deduct: optional(number(), 'Points taken off the score, once for each student who has it.'),
      }),
    ),
    'Comments that many students get, by id.',
  ),
});

const extension = z.union([
  moment.transform((due) => ({ due })),
  z.strictObject({
    due: optional(moment, 'Their own deadline.'),
    days: optional(number({ least: 1, most: 3650, whole: true }), "Days after everybody's deadline."),
    by: signed.by,
    why: optional(sentence, 'For the record. Nobody is shown it.'),
  }),
]);

export const extensionsSchema = section({
  formatVersion,
  students: optional(named(someText, extension), "Extensions, by the student's id."),
});

export const standingSchema = section({
  formatVersion,
  students: optional(
    named(
      someText,
      z.strictObject({
        days: optional(
          number({ least: 1, most: 365, whole: true }),
          "Days after everybody's deadline, on every assignment.",
        ),
        lateDays: optional(
          number({ most: 365, whole: true }),
          "Their late days for the term, in place of the course's.",
        ),
        by: signed.by,
        why: optional(sentence, 'For the record. Nobody is shown it.'),
      }),
    ),
    "Standing extensions, by the student's id or e-mail address.",
  ),
});

export type WrittenMarks = z.output<typeof studentMarksSchema>;
