import { describe, expect, test } from 'vitest';
import { byVerdict, ruleOf } from './rules.fixture.js';

const starter = { 'main.cpp': '// Author: Sample Person\n// YOUR CODE HERE\n' };

describe.each([
  [
    'headerComment: [name, id, email]',
    {
      passed: [
        '// Name: Student One\n// Student ID: 1155000001\n// Email: student1@example.edu\nint x;',
        '/*****\n * Student Name : student one  *\n * SID:1155000001 *\n * student1@example.edu\n *****/',
        '//Student One 1155000001 student1@example.edu',
        '// ONE, Pupil\n// 1155000001\n// student1@example.edu',
        '// 姓名：学生一\n// 学号：1155000001\n// student1@example.edu',
        '#include <iostream>\nusing namespace std;\n// Written by Élève Un, netid: pupil, student1@example.edu\nint x;',
      ],
      failed: [
        'int x;',
        'int x;\n// Name: Student One, ID: 1155000001, student1@example.edu',
        '// Name: Student One\n// Student ID: 1155000001',
        '// Name: Student One\n// CSCI1540, Fall 2023\n// student1@example.edu',
        '// Name:\n// Student ID: 1155000001\n// Email: student1@example.edu',
        '// Name: <your name>\n// Student ID: 1155000001\n// Email: student1@example.edu',
        '// Name: Student One\n// Student ID:   Email: student1@example.edu',
        '// File name: main.cpp\n// Sliding Cars\n// 1155000001 student1@example.edu',
        '// Author: Sample Person\n// 1155000001 student1@example.edu',
        '#if 0\n// Name: Student One, ID: 1155000001, student1@example.edu\n#endif',
      ],
      unsure: ['// pupil one\n// 1155000001\n// student1@example.edu'],
    },
  ],
  [
    'commentContains: ["Grading Rubric:", 55 Execution points]',
    {
      passed: [
        '/* Grading rubric\n *   55  Execution\n * points */',
        'int x; // GRADING\n// RUBRIC: 55 Execution points',
      ],
      failed: [
        '// Grading Rubric:',
        'auto s = "Grading Rubric: 55 Execution points";',
        '// Grading Rubric: 45 Execution points',
      ],
    },
  ],
  [
    'docComments: true',
    {
      passed: [
        '/** Adds. */\nint add() {}\nint main() {}',
        '// Adds.\n\ntemplate <class T>\nT add() {}',
        'int add(); // Adds.\nint add() {}',
        'class A {\npublic:\n  // Adds.\n  int add();\n  A() = default;\n};\nint A::add() {}',
        'int add() {\n  // Adds.\n  return 1;\n}',
      ],
      failed: [
        'int add() {}',
        '// My program\n#include <iostream>\nint add() {}',
        'const int N = 1; // the size\nint add() {}',
        '// Adds.\nint add() {}\nint take() {\n  return 1;\n} // end take',
        '// int old();\n//-------\nint add() {}',
        '// YOUR CODE HERE\nint add() {}',
        'class A { virtual int add() = 0; };',
      ],
    },
  ],
  ['docComments: add', { passed: ['// Adds.\nint add() {}\nint take() {}'], failed: ['// Takes.\nint take() {}'] }],
])('%s', (rule, table) => {
  const check = ruleOf(rule, { starter });
  test.each(byVerdict(table))('%s: %j', async (verdict, code) => {
    expect(await check(code)).toMatchObject({ verdict });
  });
});

test("a known id is found without a label, and another's number goes to staff", async () => {
  const check = ruleOf('headerComment: id');
  expect((await check('// Pupil', { studentId: 'pupil' })).verdict).toBe('passed');
  expect((await check('// ID: 1155000002', { studentId: '1155000001' })).verdict).toBe('unsure');
  expect((await check('// ID: 1155000002', { studentId: 'pupil' })).verdict).toBe('passed');
});
