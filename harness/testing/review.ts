import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { doubling, doublingCourse, gradecase } from './course.ts';
import { fixture } from './fixtures.ts';

export const markup = '<img src=x onerror=alert(1)>';

const assignment = `${doubling.assignment.replace(/rubric:[\s\S]*/, '')}rules:
  - { id: no-globals, noGlobals: true, deduct: 5 }
rubric:
  - { id: all, title: Doubles, points: 80, cases: basic/* }
  - { id: style, title: Style, points: 15, manual: true }
  - { id: layout, title: Layout, points: 5, manual: true, needs: [all] }
`;

/** A fresh copy of a graded class: student1 is right, student2 has a global, and student3 has markup everywhere. */
export function gradedCourse() {
  return fixture('a graded class', async (folder) => cp(await gradeOnce(), folder, { recursive: true }));
}

async function gradeOnce() {
  const course = await doublingCourse({
    'cases/doubling/assignment.yaml': assignment,
    'marks/roster.csv': `id,name\nstudent1,Student One\nstudent2,Student Two\nstudent3,${markup}\n`,
    'uploads/student1/Student One/main.c': `// Student One, student1@example.edu\n${doubling.solution()}`,
    'uploads/student2/main.c': `int total;\n${doubling.solution()}`,
    [`uploads/student3/${markup}/main.c`]: `int x; // </script>${markup}\n${doubling.solution(`puts("${markup}");`)}`,
  });
  await regrade(course);
  return course;
}

/** Gives grades.csv. */
export async function regrade(course) {
  const { exitCode, stderr } = await gradecase(['grade', 'doubling', 'uploads', '--runner', 'direct'], { cwd: course });
  if (exitCode !== 0) throw new Error(stderr);
  return readFile(join(course, 'reports/doubling/grades.csv'), 'utf8');
}

/** Starts the built command, which is stopped when the test ends. */
export async function startReview(course, ...flags) {
  const running = gradecase(['review', 'doubling', '--by', 'Marker One', ...flags], { cwd: course });
  const stop = () => {
    running.kill('SIGINT');
    return running;
  };
  onTestFinished(stop);
  const printed = new Promise((resolve) => running.stdout.on('data', (chunk) => resolve(/http:\S+/.exec(chunk)?.[0])));
  const address = await Promise.race([printed, running.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  const { origin, port, searchParams } = new URL(address);
  return { address, origin, port, token: searchParams.get('token'), stop };
}

export function marksOf(course, id) {
  return readFile(join(course, `marks/doubling/students/${id}.yaml`), 'utf8').catch(() => '');
}
