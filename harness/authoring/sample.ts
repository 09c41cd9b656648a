import { join } from 'node:path';
import { assignmentSchema } from '../assignment/assignment-schema.ts';
import { subfolders } from '../assignment/course.ts';
import type { Place } from '../model/diagnostic.ts';
import { statOf } from '../yaml/folder.ts';
import { type Report, withAllMistakes } from '../yaml/mistakes.ts';
import { salvageYaml } from '../yaml/read-yaml.ts';
import { formatVersion, number, sentence, someText } from '../yaml/scalars.ts';
import { named, optional, section } from '../yaml/shapes.ts';
import { quote, suggest } from '../yaml/suggest.ts';

export interface Sample {
  id: string;
  /** The course's path, joined with submissions/<assignment>/<id>. */
  folder: string;
  about?: string;
  score: number;
  criteria: Record<string, number>;
  /** Of the score. */
  place: Place;
}

export const sampleSchema = section({
  formatVersion,
  about: optional(sentence, 'What this sample shows.'),
  score: number().describe('"gradecase verify" requires exactly this score.'),
  criteria: optional(named(someText, number()), 'The exact points that some criteria must get, by id.'),
});

/** The folders under submissions/<name>/ that have a sample.yaml. */
export async function loadSamples(course: string, name: string): Promise<Sample[]> {
  const ids = await subfolders(join(course, 'submissions', name));
  const known = criterionIds(course, name);
  return withAllMistakes((report) => ids.flatMap((id) => readSample(course, name, id, known, report) ?? []));
}

function readSample(course: string, name: string, id: string, known: string[] | undefined, report: Report) {
  const file = `submissions/${name}/${id}/sample.yaml`;
  if (!statOf(join(course, file))) return undefined;
  const written = salvageYaml(course, file, { schema: sampleSchema }, report);
  if (!written) return undefined;
  const { about, score = 0, criteria = [], origin } = written;
  for (const { name: criterion, place } of criteria) {
    if (!known || known.includes(criterion)) continue;
    report(place, `There is no criterion ${quote(criterion)}.`, suggest(criterion, known));
  }
  return {
    id,
    folder: join(course, 'submissions', name, id),
    ...(about && { about }),
    score,
    criteria: Object.fromEntries(criteria.map((entry) => [entry.name, entry.value])),
    place: origin.place('score'),
  };
}

/** Undefined where a mistake hides some. Reporting that is `loadAssignment`'s job. */
function criterionIds(course: string, name: string): string[] | undefined {
  const written = salvageYaml(course, `cases/${name}/assignment.yaml`, { schema: assignmentSchema }, () => {});
  if (!written?.rubric || written.origin.doubts('rubric')) return undefined;
  const ids = written.rubric.map(({ id }) => id);
  return ids.every((id) => id !== undefined) ? ids : undefined;
}
