import { posix } from 'node:path';
import * as z from 'zod';
import { optional, refuse, traits } from './shapes.ts';
import { quote, suggest } from './suggest.ts';

/**
 * A value that is read from its characters. Editors guess at types as we do not, so `json` says what they will see.
 */
export function scalar<T>(
  expects: string,
  json: Record<string, unknown>,
  read: (written: string, context: z.core.$RefinementCtx) => T,
): z.ZodType<T, string> {
  const schema = z.string().meta(json).transform(read);
  traits.add(schema, { expects });
  return schema;
}

export const anyScalar = { type: ['string', 'number', 'boolean', 'null'] };

export const text = scalar('text', anyScalar, (written) => written);

export const someText = scalar('text', anyScalar, (written, context) =>
  written === '' ? refuse(context, 'This text is empty.', 'Write something here, or remove it.') : written,
);

/** A title, a hint or a message. */
export const sentence = scalar('text', anyScalar, (written) => written.trim());

const truths = ['true', 'yes', 'on'];
const falsehoods = ['false', 'no', 'off'];

export const flag = scalar(
  'true or false',
  { type: ['boolean', 'string'], pattern: `^(${[...truths, ...falsehoods].map(inAnyCase).join('|')})$` },
  (written, context) => {
    if (truths.includes(written.toLowerCase())) return true;
    if (falsehoods.includes(written.toLowerCase())) return false;
    return refuse(context, `${quote(written)} is neither true nor false.`, suggest(written, ['true', 'false']));
  },
);

const numeral = /^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$/;

export function number({ least = 0, most = 1e9, whole = false, orWord = '' } = {}) {
  const kind = whole ? 'a whole number' : 'a number';
  const pattern = orWord ? `${numeral.source}|^${orWord}$` : numeral.source;
  const json = { type: [whole ? 'integer' : 'number', 'string'], pattern, minimum: least, maximum: most };
  return scalar(kind, json, (written, context) => {
    const value = Number(written);
    if (!numeral.test(written) || (whole && !Number.isInteger(value))) {
      const fix = `Write it in digits alone, such as ${whole ? 3 : 2.5}${orWord && `, or write "${orWord}"`}.`;
      return refuse(context, `${quote(written)} is not ${kind}.`, orWord ? suggest(written, [orWord], fix) : fix);
    }
    if (value < least) return refuse(context, `${written} is too small.`, `Use ${least} or more.`);
    return value > most ? refuse(context, `${written} is too large.`, `Use ${most} or less.`) : value;
  });
}

/** A whole number, or one word such as `any`. */
export function wholeNumberOr<Word extends string>(word: Word, most: number) {
  return z.union([z.enum([word]), number({ most, whole: true, orWord: word })]);
}

function quantity(kind: string, units: Record<string, number>, examples: string, least: number, most: number) {
  const form = new RegExp(`^(\\d+\\.?\\d*|\\.\\d+) ?(${Object.keys(units).map(inAnyCase).join('|')})$`);
  return scalar(kind, { pattern: form.source }, (written, context) => {
    const [, amount, unit = ''] = form.exec(written) ?? [];
    const value = Math.round(Number(amount) * (units[unit.toLowerCase()] ?? Number.NaN));
    const fix = `Write a number and a unit, such as ${examples}.`;
    if (Number.isNaN(value)) return refuse(context, `${quote(written)} is not ${kind}.`, fix);
    if (value < least || value > most) {
      return refuse(context, `${written} is too ${value < least ? 'little' : 'much'}.`, fix);
    }
    return value;
  });
}

const timeUnits = { ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const day = 24 * timeUnits.h;
const sizeUnits = { b: 1, kb: 2 ** 10, mb: 2 ** 20, gb: 2 ** 30, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };

/** In milliseconds. A pause may be nothing. */
export const duration = quantity('a length of time', timeUnits, '500ms or 2s', 1, day);
export const pause = quantity('a length of time', timeUnits, '500ms or 2s', 0, day);
/** In bytes. */
export const size = quantity('a size', sizeUnits, '64KB or 256MB', 1, 2 ** 40);

const idForm = /^[A-Za-z0-9]([\w.-]{0,98}[\w-])?$/;
export const idRule =
  'Use up to 100 of A-Z, a-z, 0-9, "-", "_" and ".". Start with a letter or a digit, and do not end with ".".';

/** Ids become file names, on Windows too. */
export function isSafeId(written: string): boolean {
  return idForm.test(written) && !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(written);
}

export const id = scalar('an id', { ...anyScalar, pattern: idForm.source }, (written, context) => {
  if (isSafeId(written)) return written;
  const fix = idForm.test(written) ? 'Choose another: Windows keeps this name for a device.' : idRule;
  return refuse(context, `${quote(written)} cannot be an id, because ids become file names.`, fix);
});

/** A path or a glob that stays within its folder. */
export const path = scalar('a path', anyScalar, pathWithin);

export function pathWithin(written: string, context: z.core.$RefinementCtx): string {
  const normal = posix.normalize(written).replace(/(.)\/$/, '$1');
  if (written.includes('\\')) {
    return refuse(context, `The path ${written} has a backslash.`, `Write ${written.replaceAll('\\', '/')}.`);
  }
  if (/^(\/|[A-Za-z]:\/|\.\.(\/|$))/.test(normal)) {
    const fix = 'Keep the file inside the folder, and give its path from there.';
    return refuse(context, `The path ${quote(written)} leads out of its folder.`, fix);
  }
  return normal === '.' ? refuse(context, 'This path is empty.', 'Name a file or a folder.') : normal;
}

export const newestFormat = 1;

export const formatVersion = optional(
  number({ least: 1, most: newestFormat, whole: true }),
  'The version of this format. Its absence means 1.',
);

/** JSON Schema's patterns have no flags. */
function inAnyCase(word: string): string {
  return word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
