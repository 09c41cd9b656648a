import fc from 'fast-check';
import { expect, it } from 'vitest';
import { javascriptNotation, showValue } from '../../calls/notation.ts';
import { anyValue } from '../../calls/values.fixture.js';
import { lacks } from '../../testing/system.ts';
import { callLab } from './labs.fixture.js';

// C and C++ need a function for each type, and are tested beside their driver.
const identities = [
  ['python', 'python3', 'def identity(x): return x'],
  ['javascript', 'node', 'module.exports = { identity: (x) => x };'],
  ['typescript', 'node', 'export const identity = <T>(x: T) => x;'],
  ['java', 'javac', 'class Lab { static Object identity(Object x) { return x; } }'],
];
const values = fc.sample(anyValue, { seed: 17, numRuns: 300 }).map((value) => showValue(value, javascriptNotation));

for (const [language, tool, source] of identities) {
  it.skipIf(lacks(tool))(`any value goes through ${language} unchanged`, async () => {
    const calls = values.map((text) => ({ call: `identity(${text})`, equals: text }));
    const course = await callLab(language, [{ calls, compare: { numbers: 0 } }]);
    expect((await course.check(source)).summaries).toEqual([undefined]);
  });
}
