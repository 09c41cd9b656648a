import fc from 'fast-check';
import { expect, it } from 'vitest';
import { builders } from '../languages/languages.ts';
import { drawExactly } from '../text/draw.ts';
import { difference } from './compare.ts';
import { javascriptNotation, showValue } from './notation.ts';
import { parseSteps, parseValue } from './parse.ts';
import { anyValue } from './values.fixture.js';

const seeded = { seed: 17, numRuns: 1000 };
const areEqual = (expected, actual, leeway) => !difference(parseValue(expected), parseValue(actual), leeway);

it.each([
  ['6', '6.0'],
  ['0.3', '0.30000000000000004'],
  ['3', '2.9999999999999996'],
  ['NaN', 'NaN'],
  ['0', '-0.0'],
  ['5n', '5'],
  ['new Set([1, "a"])', 'new Set(["a", 1.0])'],
  ['{ a: 1, 2: [] }', 'new Map([["2", []], ["a", 1]])'],
  ['[[1, 2], [3]]', '[[3], [1, 2]]', { anyOrder: true }],
  ['3.14', '3.1', { numbers: { absolute: 0.1, relative: 0 } }],
])('%s equals %s', (...args) => expect(areEqual(...args)).toBe(true));

it.each([
  ['1', 'true'],
  ['3', '"3"'],
  ['0', 'null'],
  ['9007199254740993', '9007199254740992'],
  ['1000000000001', '1e12'],
  ['0.0001', '0'],
  ['Infinity', '-Infinity'],
  ['Infinity', `1${'0'.repeat(400)}`],
  ['[1]', 'new Set([1])'],
  ['[]', '{}'],
  ['new Map([[1, 2]])', 'new Map([["1", 2]])'],
  ['[1, 1, 2]', '[1, 2, 2]', { anyOrder: true }],
  ['[[1, 2]]', '[[2, 1]]', { anyOrder: true }],
])('%s is not %s', (...args) => expect(areEqual(...args)).toBe(false));

it('reads back every value that it writes', () => {
  fc.assert(
    fc.property(anyValue, (value) => void expect(parseValue(showValue(value, javascriptNotation))).toEqual(value)),
    seeded,
  );
});

it('never passes unequal values, nor shows them alike in any language', () => {
  const notations = builders.flatMap(({ keys, dialect }) =>
    Object.keys(keys).flatMap((kind) => dialect?.({ kind }).notation ?? []),
  );
  // One character of a value's text is changed, so that the two are as near as they can be.
  const near = fc.property(
    anyValue,
    fc.nat(),
    fc.constantFrom(...'07a" []', '\\u200b', ''),
    (value, where, character) => {
      const text = showValue(value, javascriptNotation);
      const at = where % text.length;
      let other;
      try {
        other = parseValue(text.slice(0, at) + character + text.slice(at + 1));
      } catch {
        return;
      }
      const exactly = (each) =>
        JSON.stringify(each, (_, part) =>
          part?.float && Number.isInteger(Number(part.float)) ? { int: String(BigInt(Number(part.float))) } : part,
        );
      const isFraction = /\d[.e]/.test(text);
      if (exactly(value) === exactly(other) || (isFraction && !difference(value, other))) return;
      expect(difference(value, other)).toBeDefined();
      for (const notation of notations)
        expect(drawExactly(showValue(value, notation))).not.toBe(drawExactly(showValue(other, notation)));
    },
  );
  fc.assert(near, seeded);
});

it.each([
  ['gcd(12', /cannot be read/],
  ['f(x)', /`x` has not been given a value/],
  ['f(1 + 2)', /`1 \+ 2` cannot stand/],
  ['f(() => 1)', /cannot stand/],
  ['xs = [1]; xs.length', /not the same in every language/],
  ['process.exit(1)', /`process` has not been given/],
])('refuses %s', (text, message) => expect(() => parseSteps(text)).toThrow(message));
