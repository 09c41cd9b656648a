import * as z from 'zod';

// Only the shapes. Ranges, ids and reasons are checked by the reader of the marks files, before a file is replaced.

const words = z.string().trim().min(1).max(20_000);
const why = words.optional();
const id = z.string().min(1).max(200);
const deduct = z.number().optional();

const decision = z.discriminatedUnion('kind', [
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

export const changeRequest = keepRequest.extend({
  was: decision.optional(),
  now: decision.optional(),
  share: z.boolean().optional(),
});

const wording = z.strictObject({ text: words, deduct }).optional();
export const reusableRequest = z.strictObject({ id: id.optional(), was: wording, now: wording });
