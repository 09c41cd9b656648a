import type { Example, Examples } from '../languages/example.ts';
import type { FileSet } from '../model/text.ts';
import { schemaLine } from './editor-support.ts';
import { type Exercise, exercises } from './exercises.ts';

/** A file, or a folder of them, that `init` names to the author. */
export interface ExamplePart {
  path: string;
  purpose: string;
  files: FileSet;
}

const assignment = (
  language: string,
  { file, sources = file, flags }: Example,
  { title, rubric }: Exercise,
): string => `${schemaLine('assignment', 2)}
title: ${title}
files: [${sources}] # all that is taken from a student
programs:
  main:
    ${language}: { sources: [${sources}]${flags ? `, flags: [${flags.join(', ')}]` : ''} }
    reference: main.ts
rubric:
${rubric}`;

/** The assignment that `init` starts an author with. */
export function exampleAssignment(
  name: string,
  language: string,
  example: Example,
  kind: keyof Examples,
): ExamplePart[] {
  const exercise = exercises[kind];
  const file = (path: string, purpose: string, text: string): ExamplePart => ({
    path,
    purpose,
    files: { [path]: text },
  });
  return [
    file(
      `cases/${name}/assignment.yaml`,
      'the files, the build and the rubric',
      assignment(language, example, exercise),
    ),
    file(`cases/${name}/basic.yaml`, 'the inputs', `${schemaLine('cases', 2)}\n${exercise.cases}`),
    file(`reference/${name}/main.ts`, 'the reference, which gives the right answers', exercise.reference),
    file(`cases/${name}/README.md`, 'the page for students', exercise.page(example.file)),
    file(`cases/${name}/starter/${example.file}`, 'what students start from', example.starter),
    file(`cases/${name}/solution/${example.file}`, 'the staff solution', example.solution),
  ];
}

export function exampleSamples(name: string, { file, solution, mistake }: Example, kind: keyof Examples): ExamplePart {
  const { wrong } = exercises[kind];
  const path = `submissions/${name}/`;
  const sample = (id: string, about: string, score: number, source: string): FileSet => ({
    [`${path}${id}/${file}`]: source,
    [`${path}${id}/sample.yaml`]: `${schemaLine('sample', 3)}\nabout: ${about}\nscore: ${score}\n`,
  });
  return {
    path,
    purpose: 'samples, with the scores they must get',
    files: {
      ...sample('right', 'Does all that is asked.', 100, solution),
      ...sample(wrong.id, wrong.about, wrong.score, solution.replace(...mistake)),
    },
  };
}
