import * as z from 'zod';
import type { Value } from '../../model/call.ts';
import { someText, text } from '../../yaml/scalars.ts';
import { list, optional, placed, raw, refuse } from '../../yaml/shapes.ts';
import type { Tree } from '../../yaml/tree.ts';
import { ioDefaults } from '../io/schema.ts';

const throws = z.union([
  someText.transform((word, context) => {
    if (/^(true|yes)$/i.test(word)) return {};
    return /^[\w.:]+$/.test(word) && !/^(false|no)$/i.test(word)
      ? { type: word }
      : refuse(
          context,
          'This is not the type of an exception.',
          'Write true, a type such as ValueError, or { type, message }.',
        );
  }),
  z.strictObject({ type: optional(someText, 'Such as ValueError.'), message: optional(text, 'Its exact message.') }),
]);

const byHand = z.strictObject({
  call: someText.describe('One call. With none of the other keys, it need only return.'),
  returns: optional(raw, 'Its result. Text that looks like a number goes in quotes.'),
  equals: optional(someText, "Its result in JavaScript's syntax, for a set or a map that YAML cannot write."),
  throws: optional(throws, 'true, a type, or { type, message }.'),
  prints: optional(text, 'All that it prints.'),
});

export const callShape = {
  calls: optional(
    list(placed(z.union([someText, byHand]))),
    "Calls in JavaScript's syntax, such as gcd(12, 18), or { call, returns }.",
  ),
  files: ioDefaults.files,
};

export type WrittenCall = string | z.output<typeof byHand>;

const words: Record<string, Value> = { '': null, '~': null, null: null, none: null, true: true, false: false };

/** As YAML reads it, and as Python and JavaScript spell their constants. */
export function valueIn(tree: Tree): Value {
  if (tree.kind === 'list') return tree.items.map(valueIn);
  if (tree.kind === 'mapping') {
    const map = [...tree.entries].map(([text, { isKeyQuoted, value }]): [Value, Value] => [
      /^-?\d+$/.test(text) && !isKeyQuoted ? { int: String(BigInt(text)) } : text,
      valueIn(value),
    ]);
    return { map };
  }
  if (tree.kind !== 'text') return null;
  const { text, isQuoted } = tree;
  if (isQuoted) return text;
  if (text !== 'none' && Object.hasOwn(words, text.toLowerCase())) return words[text.toLowerCase()] as Value;
  if (/^[-+]?\d+$/.test(text)) return { int: String(BigInt(text)) };
  const number = text.replace(/\.inf$/i, 'Infinity').replace(/^\.nan$/i, 'NaN');
  return /^([-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|Infinity)|NaN)$/i.test(number) &&
    (number === 'NaN' || !Number.isNaN(Number(number)))
    ? { float: String(Number(number)) }
    : text;
}
