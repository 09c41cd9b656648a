import * as z from 'zod';
import { traits } from './shapes.ts';
import { listOf, nearest, quote } from './suggest.ts';
import type { Tree } from './tree.ts';

/** The branch of a union that the author was writing: by its kind, and among mappings by its keys. */
export function branchMeant(branches: z.ZodType[], tree: Tree): z.ZodType | undefined {
  const fitting = branches.filter((branch) => kindsOf(branch).includes(tree.kind));
  if (tree.kind === 'text') {
    const hasWord = (form: z.ZodType) => form instanceof z.ZodEnum && form.options.includes(tree.text);
    return fitting.find((branch) => formsOf(branch).some(hasWord)) ?? fitting.at(-1);
  }
  if (tree.kind !== 'mapping') return fitting[0];
  const scores = fitting.map((branch) => likeness(branch, [...tree.entries.keys()]));
  const best = Math.max(...scores);
  const mayBeText = best === 0 && tree.entries.size > 0 && branches.flatMap(expectation).includes('text');
  return mayBeText ? undefined : fitting[scores.indexOf(best)];
}

export function kindsOf(schema: z.ZodType): Tree['kind'][] {
  return formsOf(schema).map((form) => {
    if (form instanceof z.ZodArray) return 'list';
    return form instanceof z.ZodObject || form instanceof z.ZodRecord ? 'mapping' : 'text';
  });
}

/** Each thing that a schema accepts, in words. */
export function expectation(schema: z.ZodType): string[] {
  return formsOf(schema).map((form) => {
    if (form instanceof z.ZodArray) return 'a list';
    if (form instanceof z.ZodRecord) return 'names with values';
    if (form instanceof z.ZodEnum) return listOf(form.options.map(String).map(quote), 'or');
    if (!(form instanceof z.ZodObject)) return traits.get(form)?.expects ?? 'text';
    const keys = Object.keys(form.shape).filter((key) => key !== 'formatVersion');
    return `{ ${(keys.length > 4 ? [...keys.slice(0, 3), '...'] : keys).join(', ')} }`;
  });
}

function likeness(branch: z.ZodType, written: string[]): number {
  const keys = formsOf(branch).flatMap((form) => (form instanceof z.ZodObject ? Object.keys(form.shape) : []));
  return written.reduce((sum, key) => sum + (keys.includes(key) ? 2 : nearest(key, keys) ? 1 : 0), 0);
}

const knownForms = new WeakMap<z.ZodType, z.ZodType[]>();

/** What lies beneath a schema's unions, options and transforms. */
function formsOf(schema: z.ZodType): z.ZodType[] {
  const forms = knownForms.get(schema) ?? (partsOf(schema) as z.ZodType[] | undefined)?.flatMap(formsOf) ?? [schema];
  knownForms.set(schema, forms);
  return forms;
}

function partsOf(schema: z.ZodType): readonly unknown[] | undefined {
  if (traits.get(schema)?.expects) return undefined;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return [schema.unwrap()];
  if (schema instanceof z.ZodPipe) return [schema.in];
  return schema instanceof z.ZodUnion ? schema.options : undefined;
}
