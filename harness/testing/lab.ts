// A one-off assignment called `lab`, checked in this process.
import { join } from 'node:path';
import { check, record } from '../index.ts';
import { cacheHome } from './course.ts';
import { scratch } from './system.ts';

export const cacheDir = join(cacheHome, 'gradecase');

export const inC = { files: 'main.c', programs: { main: { c: { sources: 'main.c' } } } };
export const inShell = { files: 'main.sh', programs: { main: { run: 'sh main.sh' } } };
export const inPython = { files: 'main.py', programs: { main: { run: 'python3 main.py' } } };

export const cMain = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\nint main(void) { ${body} return 0; }\n`;

/** `cases` is a case file, or its list, in which ids may be left out. `files` lie in cases/lab/, or from the course's top with a leading slash. */
export async function lab(assignment, cases, files = {}) {
  const caseFile = Array.isArray(cases) ? { cases: cases.map((each, index) => ({ id: `c${index}`, ...each })) } : cases;
  const all = {
    'assignment.yaml': JSON.stringify({ rubric: [{ id: 'all', points: 100, cases: '**' }], ...assignment }, null, 1),
    't.yaml': JSON.stringify(caseFile, null, 1),
    ...files,
  };
  const course = await scratch(
    Object.fromEntries(Object.entries(all).map(([path, text]) => [path[0] === '/' ? path : `cases/lab/${path}`, text])),
  );
  return {
    course,
    record: () => record('lab', { course, cacheDir }),
    /** `work` is files by path. */
    async check(work, options = {}) {
      const result = await check('lab', await scratch(work), { course, cacheDir, locateCrashes: false, ...options });
      const summaries = result.cases.map(({ explanation }) => explanation?.summary);
      return {
        ...result,
        earned: result.score.earned,
        verdicts: result.cases.map(({ verdict }) => verdict),
        summaries,
      };
    },
  };
}
