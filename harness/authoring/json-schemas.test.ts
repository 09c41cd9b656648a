import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { assignmentYaml, mistakesIn, oneCase } from '../assignment/small-course.fixture.js';
import { jsonSchemas } from './json-schemas.ts';

const schemas = jsonSchemas();
const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false });
const accepts = (schema, yaml) => ajv.validate(schemas[schema], parse(yaml));

test("accepts the manual's examples", () => {
  const manual = readFileSync(new URL('../../docs/assignment-format.md', import.meta.url), 'utf8');
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => yaml);
  expect(examples.length).toBeGreaterThan(3);
  for (const yaml of examples)
    expect(
      Object.keys(schemas).some((name) => accepts(name, yaml)),
      yaml,
    ).toBe(true);
  expect(accepts('assignment', assignmentYaml)).toBe(true);
});

test.each([
  ['input: 007\nargs: [1, true, ~]\nname: 12', true],
  ['args: a\ncompare: { ignore: letter-case, numbers: 1e-3 }\nexit: any', true],
  ['weight: "2"\nhidden: yes\nlimits: { cpu: 1.5s, memory: 64mb }\nfiles: { 1: 2 }', true],
  ['input: { repeat: 2, lines: 1 }\nexpect: { contains: 1, turn: last }', true],
  ['inptu: 1', false],
  ['limits: { cpu: 2 }', false],
  ['compare: { ignore: spaces }', false],
  ['input: { repeat: 2 }', false],
  ['exit: 256', false],
  ['weight: heavy', false],
])('agrees with the loader on %j', async (keys, isSound) => {
  expect(accepts('cases', oneCase(keys))).toBe(isSound);
  expect((await mistakesIn({ 'play.yaml': oneCase(keys) })).length === 0).toBe(isSound);
});

test('knows standing extensions from those for one assignment', () => {
  expect(accepts('standing-extensions', 'students: { a: { days: 2, lateDays: 8 } }')).toBe(true);
  expect(accepts('standing-extensions', 'students: { a: { due: 2027-03-20 } }')).toBe(false);
});

test('describes every key and allows no other', () => {
  const objects = [];
  JSON.stringify(schemas, (_, value) => {
    if (value?.properties) objects.push(value);
    return value;
  });
  expect(objects.length).toBeGreaterThan(20);
  for (const { properties, additionalProperties } of objects) {
    expect(additionalProperties).toBe(false);
    expect(Object.keys(properties).filter((key) => !properties[key].description)).toEqual([]);
  }
});
