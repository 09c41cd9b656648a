import { beforeAll, describe, expect, it } from 'vitest';
import { checked, gradecase } from '../harness/testing/course.ts';
import { lacks, scratch, sweep } from '../harness/testing/system.ts';

const files = {
  'cases/sum/assignment.yaml': `files: [sum.cpp, main.cpp]
provided: [starter/sum.h]
buildLimits: { cpu: 3s, memory: 300MB }
programs:
  library: { cpp: { sources: [sum.cpp, driver.cpp] } }
  client: { cpp: { sources: [sum.cpp, main.cpp] }, standIns: [sum.cpp] }
rubric:
  - { id: library, points: 50, cases: all/library }
  - { id: client, points: 50, cases: all/client }
`,
  'cases/sum/all.yaml':
    'cases:\n  - { id: library, program: library, output: 3 }\n  - { id: client, program: client, output: 7 }\n',
  'cases/sum/starter/sum.h': 'int sum(int a, int b);\n',
  'cases/sum/driver.cpp':
    '#include <cstdio>\n#include "sum.h"\nint main() { std::printf("%d\\n", sum(1, 2)); } // STAFF-ONLY\n',
  'cases/sum/solution/sum.cpp': '#include "sum.h"\nint sum(int a, int b) { return a + b; } // STAFF-ONLY\n',
};
const library = '#include "sum.h"\nint sum(int a, int b) {\n  return a + b;\n}\n';
const client = '#include <cstdio>\n#include "sum.h"\nint main() { std::printf("%d\\n", sum(3, 4)); }\n';

let course;
beforeAll(async () => {
  course = await scratch(files);
});

async function check(source, flags = [], more = {}) {
  const folder = await scratch({ 'hw/sum.cpp': source, 'hw/main.cpp': client, ...more });
  return checked(['sum', folder, '--course', course, ...flags]);
}

for (const compiler of ['g++', 'clang++']) {
  describe.skipIf(lacks(compiler))(compiler, compiler === 'g++' ? {} : sweep, () => {
    it.each([
      [
        '200 errors',
        library + 'int x = nope;\n'.repeat(200),
        /^hw\/sum.cpp does not compile at line 5: `nope` is used but not declared/,
      ],
      ['a missing semicolon', library.replace('b;', 'b'), /line [34]: a semicolon is missing/],
      ['a second main', `${library}int main() {}\n`, /sum.cpp has a `main` function, and this program already has one/],

      ['curly quotes', `${library}const char *s = “hi”;\n`, /line 5: .*curly quote/],
      ['a function left out', '#include "sum.h"\n', /`sum\(int, int\)` is declared but never defined/],
      ['a header in the wrong case', library.replace('sum.h', 'Sum.h'), /the file is called sum.h/],
      ["an include of the staff's driver", `#include "driver.cpp"\n${library}`, /Include the header instead/],
    ])('explains %s in a sentence, and fails only that program', async (_, source, sentence) => {
      const result = await check(source, ['--compiler', compiler]);
      expect(result.verdicts).toEqual({ 'all/library': 'build-failed', 'all/client': 'passed' });
      expect(result.summaries['all/library']).toMatch(sentence);
      expect(JSON.stringify(result)).not.toContain('STAFF-ONLY');
      expect(JSON.stringify(result).length).toBeLessThan(4000);
    });
  });
}

it("uses our header, whatever the student's copy says", async () => {
  expect((await check(library, [], { 'hw/sum.h': '#error theirs' })).score.earned).toBe(100);
});

it('names a file that was not handed in, and grades the other', async () => {
  const result = await checked(['sum', await scratch({ 'sum.cpp': library }), '--course', course]);
  expect(result.score.earned).toBe(50);
  expect(result.summaries['all/client']).toBe('main.cpp was not handed in.');
});

it('refuses two files of one name, showing both', async () => {
  const result = await check(library, [], { 'old/sum.cpp': '' });
  expect(result).toMatchObject({ status: 'refused', exitCode: 1 });
  expect(result.reason).toMatch(/hw\/sum.cpp and old\/sum.cpp/);
});

it.skipIf(process.platform !== 'linux')('stops a compile that eats memory or time', async () => {
  const doublings = Array.from({ length: 26 }, (_, n) => `#define M${n + 1} M${n} M${n}\n`).join('');
  const result = await check(`#define M0 1,\n${doublings}int all[] = { M26 };\n`);
  expect(result.summaries['all/library']).toMatch(/^The build was stopped: it (needed|took) more than/);
});

it("blames the assignment, not the student, when the staff's own file does not compile", async () => {
  const faulty = await scratch({ ...files, 'cases/sum/driver.cpp': 'int main() { oops }' });
  const { exitCode, stderr } = await gradecase([
    'check',
    'sum',
    await scratch({ 'sum.cpp': library }),
    '--course',
    faulty,
  ]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('own file driver.cpp does not compile');
});

it('tells crashes in two files apart, and groups those of one', async () => {
  const crashing = 'int main(void) { return *(volatile int *)0; }';
  const cwd = await scratch({
    'cases/two/assignment.yaml': `files: [a.c, b.c]
programs: { a: { c: { sources: a.c } }, b: { c: { sources: b.c } } }
rubric: { id: all, points: 100, cases: "**" }`,
    'cases/two/all.yaml': `cases: [${['a', 'a', 'b'].map((name, id) => `{ id: ${id}, program: ${name}, output: x }`)}]`,
    'work/a.c': crashing,
    'work/b.c': crashing,
  });
  const causes = (await checked(['two', 'work'], { cwd })).cases.map(({ explanation }) => explanation.cause);
  expect(causes.map((cause) => causes.indexOf(cause))).toEqual([0, 0, 2]);
});
