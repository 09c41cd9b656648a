import { DateTime } from 'luxon';
import * as z from 'zod';

const time = z.string().refine((text) => /T/.test(text) && DateTime.fromISO(text).isValid, 'This is not a time');
const dates = z.object({ due_date: time.nullish(), late_due_date: time.nullish() });

const metadataSchema = z.object({
  created_at: time,
  assignment: dates.nullish(),
  users: z
    .array(
      z.object({
        name: z.string().nullish(),
        sid: z.union([z.string(), z.number()]).nullish(),
        assignment: dates.nullish(),
      }),
    )
    .nullish(),
  previous_submissions: z
    .array(
      z.object({
        submission_time: time,
        score: z.coerce.number().catch(0),
        autograder_error: z.boolean().nullish(),
        results: z.record(z.string(), z.unknown()).nullish().catch(undefined),
      }),
    )
    .nullish(),
});

/** What an autograder needs of submission_metadata.json. */
export type Metadata = z.output<typeof metadataSchema>;
export type EarlierAttempt = NonNullable<Metadata['previous_submissions']>[number];

export function parseMetadata(text: string): Metadata {
  const parsed = metadataSchema.safeParse(JSON.parse(text.replace(/^\ufeff/, '')));
  if (parsed.success) return parsed.data;
  throw new Error(`submission_metadata.json is damaged:\n${z.prettifyError(parsed.error)}`);
}
