import * as z from 'zod';
import type { Loaded, Outcome } from '../../languages/caller.ts';
import type { Value } from '../../model/call.ts';

const yes = z.literal(true);

const value: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.strictObject({ int: z.string().regex(/^-?\d+$/), big: yes.optional() }),
    z.string(),
    z.array(value),
    z.boolean(),
    z.null(),
    z.strictObject({ float: z.string(), single: yes.optional() }),
    z.strictObject({ map: z.array(z.tuple([value, value])), object: yes.optional() }),
    z.strictObject({ set: z.array(value) }),
    z.strictObject({ other: z.string() }),
  ]),
);

const report = z.union([
  z.strictObject({ returns: value.optional() }),
  z.strictObject({ done: yes }),
  z.strictObject({
    throws: z.object({ types: z.array(z.string()), message: z.string(), trace: z.string().optional() }),
  }),
  z.strictObject({ missing: z.string(), among: z.array(z.string()) }),
  z.strictObject({ unfit: z.string() }),
  z.strictObject({
    loaded: yes,
    skipped: z.object({ why: z.enum(['input', 'exit', 'error']), trace: z.string() }).optional(),
  }),
]);

/** Undefined for a line that is no driver's report. */
export function outcomeIn(line: string): Loaded | Outcome | { done: true } | undefined {
  try {
    return report.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
