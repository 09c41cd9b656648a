import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backEndWorks, gradecase } from './course.ts';
import { scratch } from './system.ts';

/** Grades some of an assignment's samples, isolated where that works and no flag says otherwise. */
export async function gradedSamples(name, ids, flags = []) {
  const out = await scratch();
  const runner = flags.includes('--runner') || (await backEndWorks('isolated')) ? [] : ['--runner', 'direct'];
  const students = ids.flatMap((id) => ['--student', id]);
  const args = ['grade', name, '--out', out, ...runner, ...students, ...flags];
  const { exitCode, stderr } = await gradecase(args);
  if (exitCode !== 0) throw new Error(`grade exited with ${exitCode}: ${stderr}`);
  const results = ids.map(async (id) => JSON.parse(await readFile(join(out, 'students', id, 'result.json'), 'utf8')));
  return (await Promise.all(results)).map(({ submission, score, cases, rules }) => ({
    submission,
    score,
    rules,
    verdicts: Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict])),
    explanations: cases.map(({ explanation }) => explanation),
  }));
}
