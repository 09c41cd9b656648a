import { expect, it } from 'vitest';
import { leaveOut, misfitsIn } from './leave-out.ts';

it('fails the fixture and the test that do not compile, and keeps the rest where it was', () => {
  const text =
    'struct F : Test {\nprotected:\n  Stack s{2};\n};\nTEST(A, B) {\n  half(2);\n}\nTEST(A, C) { twice(1); }\n';
  const log = "t.cpp:3:3: error: 'Stack' does not name a type\nt.cpp:6:3: error: use of undeclared identifier 'half'\n";
  const lines = leaveOut(text, misfitsIn(log, { 't.cpp': text })).split('\n');
  expect(lines[2]).toMatch(/^ {2}int \w+ = gradecase_missing\("Stack",/);
  expect(lines[4]).toMatch(/^TEST\(A, B\) \{ gradecase_missing\("half",/);
  expect(lines.slice(5, 8)).toEqual(['', '', 'TEST(A, C) { twice(1); }']);
});
