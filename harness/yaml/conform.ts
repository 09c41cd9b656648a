import * as z from 'zod';
import type { Place } from '../model/diagnostic.ts';
import { branchMeant, expectation, kindsOf } from './branches.ts';
import type { Report } from './mistakes.ts';
import { type Origin, traits } from './shapes.ts';
import { listOf, nearest, quote, suggest } from './suggest.ts';
import type { Tree } from './tree.ts';

type Mapping = Tree & { kind: 'mapping' };

/** What could be saved of a value (undefined: nothing), and whether a mistake cost some of it. */
interface Reading {
  value?: unknown;
  flawed: boolean;
}

const lost: Reading = { flawed: true };

/**
 * Reads a tree by a zod schema. Zod's own parse gives all or nothing, and blames every branch of a union. This keeps
 * what is sound, so that cross-checks can go on, and speaks only of the branch that was meant.
 */
export function conform(schema: z.ZodType, tree: Tree, subject: string, report: Report): Reading {
  const reading = unplaced(schema, tree, subject, report);
  const wantsPlace = reading.value !== undefined && traits.get(schema)?.placed;
  return wantsPlace ? { ...reading, value: { value: reading.value, place: tree.place } } : reading;
}

function unplaced(schema: z.ZodType, tree: Tree, subject: string, report: Report): Reading {
  if (tree.kind === 'faulty') return lost;
  if (traits.get(schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema)?.raw)
    return { value: tree, flawed: false };
  if (!kindsOf(schema).includes(tree.kind)) return wrongKind(schema, tree, subject, report);
  const reading = byType(schema, tree, subject, report);
  const checks = tree.kind === 'text' || reading.flawed ? undefined : schema.def.checks;
  return checks?.length ? parse(z.any().check(...(checks as [])), reading.value, tree.place, report) : reading;
}

function byType(schema: z.ZodType, tree: Tree, subject: string, report: Report): Reading {
  const inner = (part: unknown, node = tree, about = subject) => conform(part as z.ZodType, node, about, report);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return inner(schema.unwrap());
  if (schema instanceof z.ZodUnion) {
    const branch = branchMeant(schema.options as z.ZodType[], tree);
    return branch ? inner(branch) : wrongKind(schema, tree, subject, report);
  }
  if (schema instanceof z.ZodPipe) {
    const { value, flawed } = inner(schema.in);
    if (value === undefined) return lost;
    const result = parse(schema.out as z.ZodType, value, tree.place, flawed ? () => {} : report);
    return { ...result, flawed: flawed || result.flawed };
  }
  if (schema instanceof z.ZodArray && tree.kind === 'list') {
    return gathered(tree.items.map((item) => inner(schema.element, item, `An item of ${subject}`)));
  }
  if (schema instanceof z.ZodRecord && tree.kind === 'mapping') {
    const entries = [...tree.entries].map(([written, { keyPlace, value: node }]) => {
      const name = inner(schema.keyType, { kind: 'text', text: written, place: keyPlace }).value;
      const { value, flawed } = inner(schema.valueType, node, quote(written));
      return name === undefined || value === undefined ? lost : { value: { name, value, place: keyPlace }, flawed };
    });
    const reading = gathered(tree.incomplete ? [...entries, lost] : entries);
    if (traits.get(schema)?.named) return reading;
    const pairs = (reading.value as { name: string; value: unknown }[]).map(({ name, value }) => [name, value]);
    return { ...reading, value: Object.fromEntries(pairs) };
  }
  if (schema instanceof z.ZodObject && tree.kind === 'mapping') return keyed(schema, tree, report);
  if (tree.kind !== 'text') return wrongKind(schema, tree, subject, report);
  if (schema instanceof z.ZodEnum && !schema.options.includes(tree.text)) {
    report(tree.place, `${subject} cannot be ${quote(tree.text)}.`, suggest(tree.text, schema.options.map(String)));
    return lost;
  }
  return parse(schema, tree.text, tree.place, report);
}

function keyed(schema: z.ZodObject, tree: Mapping, report: Report): Reading {
  const shape = schema.shape as Record<string, z.ZodType>;
  const absent = Object.keys(shape).filter((key) => !tree.entries.has(key));
  const value: Record<string, unknown> = {};
  const doubted = new Set(tree.incomplete ? absent : []);
  let hasStranger = false;
  for (const [key, { keyPlace, value: node, stray }] of tree.entries) {
    if (Object.hasOwn(shape, key)) {
      const reading = conform(shape[key] as z.ZodType, node, quote(key), report);
      if (reading.value !== undefined) value[key] = reading.value;
      if (reading.flawed) doubted.add(key);
      continue;
    }
    const meant = stray ? undefined : nearest(key, absent);
    const fix = stray ? strayFix(key) : suggest(key, meant === undefined ? Object.keys(shape) : [meant]);
    report(keyPlace, `${quote(key)} is not a key that belongs here.`, fix);
    if (meant === undefined) hasStranger = true;
    else doubted.add(meant);
  }
  const required = (key: string) => shape[key]?._zod.optin === undefined;
  for (const key of absent) {
    const part = shape[key] as z.ZodType;
    if (part instanceof z.ZodDefault) value[key] = part.def.defaultValue;
    if (!required(key) || doubted.has(key)) continue;
    report(tree.place, `${quote(key)} is missing.`, `Add it. ${part.description ?? ''}`.trim());
    doubted.add(key);
  }
  if (hasStranger) for (const key of absent) doubted.add(key);
  if (!traits.get(schema)?.section) {
    return [...doubted].some((key) => required(key) && !(key in value)) ? lost : { value, flawed: doubted.size > 0 };
  }
  const origin: Origin = {
    place: (key) => (key && tree.entries.get(key)?.value.place) || tree.place,
    doubts: (...keys) => keys.some((key) => doubted.has(key)),
  };
  return { value: { ...value, origin }, flawed: false };
}

function strayFix(key: string): string {
  return key.includes(':')
    ? 'Put a space after the colon.'
    : 'Within { } a comma ends the text before it. Put that whole text in quotes.';
}

function gathered(readings: Reading[]): Reading {
  return {
    value: readings.flatMap(({ value }) => (value === undefined ? [] : [value])),
    flawed: readings.some(({ flawed }) => flawed),
  };
}

function parse(schema: z.ZodType, input: unknown, place: Place, report: Report): Reading {
  const result = schema.safeParse(input);
  if (result.success) return { value: result.data, flawed: false };
  for (const issue of result.error.issues) {
    report(place, issue.message, (issue.code === 'custom' && issue.params?.fix) || 'Correct this value.');
  }
  return lost;
}

function wrongKind(schema: z.ZodType, tree: Tree, subject: string, report: Report): Reading {
  const wanted = listOf([...new Set(expectation(schema))], 'or');
  if (tree.kind === 'empty') {
    report(tree.place, `${subject} has no value.`, `Give it ${wanted}, or remove it.`);
    return lost;
  }
  const found = tree.kind === 'text' ? quote(tree.text) : tree.kind === 'list' ? 'a list' : 'keys with values';
  const sign = tree.kind === 'list' ? '"[" or "- " at its start' : '": " in it or "{" at its start';
  const fix =
    tree.kind !== 'text' && wanted.includes('text')
      ? `If it is meant as text, put it in quotes: YAML gives a meaning to ${sign}.`
      : tree.kind === 'text' && /^\w+:\S/.test(tree.text)
        ? 'Put a space after the colon.'
        : `Write ${wanted}.`;
  report(tree.place, `${subject} must be ${wanted}, not ${found}.`, fix);
  return lost;
}
