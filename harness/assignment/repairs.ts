import * as z from 'zod';
import { number } from '../yaml/scalars.ts';
import { optional } from '../yaml/shapes.ts';

export const repairsSchema = z.strictObject({
  extraMain: optional(number(), 'The cost of removing a leftover main.'),
  changedHeader: optional(number(), 'The cost of using what a student added to a provided header.'),
  missingInclude: optional(number(), 'The cost of adding standard includes.'),
  windowsOnly: optional(number(), 'The cost of removing includes and pauses that only Windows has.'),
});
