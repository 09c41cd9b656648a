import { fc, inSteps } from 'gradecase';

const numbers = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 2, maxLength: 4 });
export const sums = numbers.map((all) => inSteps(all, (kept) => [...kept, 0]));
