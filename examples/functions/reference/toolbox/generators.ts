import { fc, inSteps } from 'gradecase';

const call = fc.tuple(fc.constantFrom('add', 'tick'), fc.nat(40)).map(([method, minutes]) => `m.${method}(${minutes})`);

export const meters = fc
  .array(call)
  .map((calls) => inSteps(calls, (kept) => ['m = new Meter(60)', ...kept, 'm.left()']));
