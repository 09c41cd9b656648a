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
  z.strictObject({ kind: z.literal('attempt'), number: z.int().min(1) }),
  z.strictObject({ kind: z.literal('patch'), deduct: z.number(), why }),
  z.strictObject({ kind: z.literal('refuseRepairs'), why }),
]);

/** The page names each edit. One that arrives twice is made once, and it is undone by that name. */
export const editRequest = z.strictObject({ edit: id });

/** `digest` is that of the submission on the marker's screen. */
const studentRequest = editRequest.partial().extend({ digest: z.string() });

/** What is not among those `seen` is left as it is. */
export const keepRequest = studentRequest.extend({ seen: z.array(decision).optional() });

/** It is made only if `was`, which the marker saw, still stands. Without `was` it adds; without `now` it removes. */
export const changeRequest = studentRequest.extend({
  was: decision.optional(),
  now: decision.optional(),
  /** How many rivals of `now` the marker saw in its list. */
  alike: z.int().min(0).optional(),
  /** Make `now`, a comment, reusable first. */
  share: z.boolean().optional(),
});

export const wording = z.strictObject({ text: words, deduct });
/** A new comment has no `id`. */
export const reusableRequest = z.strictObject({ edit: id, id, was: wording, now: wording }).partial();

const tab = z.uuid();
/** Without a `key`, the tab has closed. */
export const openRequest = z.strictObject({ tab, key: id.optional() });
/** Without a `scope`, anybody later in the list will do. */
export const nextRequest = z.strictObject({ tab, after: id.optional(), scope: z.string().optional() });
