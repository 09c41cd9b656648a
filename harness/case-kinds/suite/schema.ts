import * as z from 'zod';
import { frameworks } from '../../languages/languages.ts';
import { flag, path, someText } from '../../yaml/scalars.ts';
import { list, named, optional, placed } from '../../yaml/shapes.ts';

const framework = z.enum(Object.keys(frameworks)).describe('The framework that the tests are written for.');
const runSkipped = optional(flag, 'Run the tests that the suite skips or disables, and count them.');

export const suiteSchema = z.strictObject({
  framework,
  files: list(placed(path)).describe('The tests, and any helper and data files: paths or globs.'),
  runSkipped,
});

/** How a bundle, which has no solution to record from, holds one test. */
const test = z.strictObject({
  framework,
  key: someText.describe('What the framework knows the test by.'),
  files: named(path, placed(path)).describe("Where each of the suite's files is kept."),
  runSkipped,
  mixed: optional(flag, 'Its file has hidden tests too.'),
});

export const suiteShape = { test: optional(test, 'Written by gradecase bundle.') };
