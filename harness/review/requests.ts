import * as z from 'zod';

// Only the shapes. Ranges, ids and reasons are checked by the reader of the marks files, before a file is replaced.

const words = z.string().trim().min(1).max(20_000);
const why = words.optional();
const id = z.string().min(1).max(200);
const deduct = z.number().optional();

/** One entry of a student's marks file, without its signature. A comment has `use`, or else `text`. */
export const decision = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('mark'), id, points: z.number(), why }),
  z.strictObject({ kind: z.literal('rule'), id, verdict: z.enum(['passed', 'failed']), why }),
  z.strictObject({ kind: z.literal('gate'), id, open: z.boolean(), why }),
  z.strictObject({
    kind: z.literal('adjustment'),
    id,
    points: z.number().optional(),
    forfeit: z.union([z.literal('all'), z.array(id).min(1)]).optional(),
    why,
  }),
  z.strictObject({
    kind: z.literal('comment'),
    use: id.optional(),
    text: words.optional(),
    deduct,
    file: z.int().min(0).optional(),
    line: z.int().min(1).optional(),
  }),
]);

/** `digest` is that of the submission on the marker's screen. */
export const keepRequest = z.strictObject({ digest: z.string() });

/** It is made only if `was`, which the marker saw, still stands. Without `was` it adds; without `now` it removes. */
export const changeRequest = keepRequest.extend({
  was: decision.optional(),
  now: decision.optional(),
  /** Make `now`, a comment, reusable first. */
  share: z.boolean().optional(),
});

export const wording = z.strictObject({ text: words, deduct });
/** A new comment has no `id`. */
export const reusableRequest = z.strictObject({ id, was: wording, now: wording }).partial();
