import * as z from 'zod';
import type { Place } from '../model/diagnostic.ts';
import type { Tree } from './tree.ts';

export interface Placed<T> {
  value: T;
  place: Place;
}

/** What a section knows of the YAML that it came from. */
export interface Origin<Key extends string = string> {
  /** Of a key's value, or else of the section. */
  place(key?: Key): Place;
  /** A mistake, already reported, hides some or all of this key's value. Conclude nothing from what it lacks. */
  doubts(...keys: Key[]): boolean;
}

export type Section<Shape extends z.ZodRawShape> = Partial<z.output<z.ZodObject<Shape>>> & {
  origin: Origin<keyof Shape & string>;
};

/** What `conform` needs to know beyond zod's own definitions. */
export const traits = z.registry<{ section?: true; placed?: true; named?: true; raw?: true; expects?: string }>();

/** A mapping that survives mistakes in it: the faulty keys are left out. Any other object is dropped whole. */
export function section<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape).register(traits, { section: true }) as unknown as z.ZodType<Section<Shape>>;
}

/** The value together with its place, for checks made later. */
export function placed<T>(schema: z.ZodType<T>) {
  const copy = schema.clone();
  traits.add(copy, { placed: true });
  return copy as unknown as z.ZodType<Placed<T>>;
}

/** A mapping whose keys the author chooses, as its entries in the order written. */
export function named<T>(key: z.ZodType<string>, value: z.ZodType<T>) {
  const record = z.record(key, value).register(traits, { named: true });
  return record as unknown as z.ZodType<({ name: string } & Placed<T>)[]>;
}

/** Any YAML, as its tree, for a value whose quotes matter. */
export const raw = z.unknown().register(traits, { raw: true }) as z.ZodType<Tree>;

/** A list, or one item alone. */
export function list<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(item), item.transform((one) => [one])]);
}

/** A key that may be left out, with what editors say about it. */
export function optional<T>(schema: z.ZodType<T>, description: string) {
  return schema.optional().describe(description);
}

/** For a transform: refuses the value, with the fix. */
export function refuse(context: z.core.$RefinementCtx, message: string, fix: string): never {
  context.addIssue({ code: 'custom', message, params: { fix } });
  return z.NEVER;
}
