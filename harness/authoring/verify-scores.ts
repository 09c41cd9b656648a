import { Grader } from '../grading/grader.ts';
import { resolveRun } from '../grading/settings.ts';
import { readSubmission } from '../intake/read-submission.ts';
import { submissionOf } from '../intake/take-files.ts';
import type { Assignment, TestPlan } from '../model/assignment.ts';
import { describePlace } from '../model/diagnostic.ts';
import { entryOf } from '../model/entry.ts';
import type { Result } from '../model/result.ts';
import type { MistakeCost, SoundnessCheck } from '../model/soundness.ts';
import type { Submission } from '../model/submission.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { costOfSample } from './mistake-costs.ts';
import { loadSamples } from './sample.ts';
import type { VerifyOptions } from './verify.ts';

/** The most that "next to nothing" is, of the automatic points. */
const starterPercent = 10;

export const solutionCheck = 'The staff solution passes every case and rule';

interface Trial {
  title: string;
  submission: Submission;
  isSample?: boolean;
  /** What is wrong with the result, if anything. */
  objections(result: Result): string[];
}

/** Grades the staff solution, the starter and each sample, and holds each to what it must score. It adds to `costs`. */
export async function verifyScores(
  course: string,
  plan: TestPlan,
  options: VerifyOptions,
  costs: MistakeCost[],
): Promise<SoundnessCheck[]> {
  const trials = [...(await staffTrials(plan.assignment)), ...(await sampleTrials(course, plan.assignment))];
  if (trials.length === 0) return [];
  const grader = await Grader.open(plan, await resolveRun(options), { isolation: 'preferred', secret: [course] });
  try {
    let done = 0;
    return await inParallel(trials, grader.examiner.limit, async ({ title, submission, objections, isSample }) => {
      const { result } = await grader.grade({ entry: entryOf(submission) });
      options.onProgress?.({ stage: 'graded', done: ++done, total: trials.length });
      if (result.status === 'ungraded') return { title, outcome: 'ungraded', details: failures(result, 'ungraded') };
      const cost = isSample && costOfSample(result);
      if (cost) costs.push(cost);
      const details = objections(result);
      return { title, outcome: details.length > 0 ? 'failed' : 'passed', details };
    });
  } finally {
    await grader.close();
  }
}

async function staffTrials(assignment: Assignment): Promise<Trial[]> {
  const trials: Trial[] = [];
  if (Object.keys(assignment.solution).length > 0) {
    trials.push({
      title: solutionCheck,
      submission: await submissionOf('solution', assignment, assignment.solution),
      objections: (result) => (result.reason ? [result.reason] : [...failures(result), ...brokenRules(result)]),
    });
  }
  if (Object.keys(assignment.starter).length > 0) {
    trials.push({
      title: 'The starter earns next to nothing',
      submission: await submissionOf('starter', assignment, assignment.starter),
      objections: ({ score, criteria }) => {
        if ((score.earned ?? 0) * 100 <= score.automatic * starterPercent) return [];
        const earning = criteria.filter(({ earned }) => earned).map(({ id, earned }) => `${id} ${earned}`);
        return [
          `It earns ${score.earned} of ${score.automatic} automatic points, more than ${starterPercent}%: ${earning.join(', ')}.`,
        ];
      },
    });
  }
  return trials;
}

async function sampleTrials(course: string, { name, files }: Assignment): Promise<Trial[]> {
  const trials = (await loadSamples(course, name)).map(async (sample) => ({
    title: `The sample ${sample.id} scores ${sample.score}`,
    isSample: true,
    submission: await readSubmission(sample.id, files, sample.folder),
    objections: ({ score, criteria, reason }: Result): string[] => {
      const wrong = Object.entries(sample.criteria).flatMap(([id, declared]) => {
        const criterion = criteria.find((each) => each.id === id);
        if (!criterion) return `It declares points for ${id}, which is not a criterion.`;
        return criterion.earned === declared
          ? []
          : `It earns ${criterion.earned ?? 'nothing yet'} for ${id}, not ${declared}.`;
      });
      if (score.earned !== sample.score) wrong.unshift(`It scores ${score.earned}.${reason ? ` ${reason}` : ''}`);
      const next = `See why with \`gradecase check ${name} submissions/${name}/${sample.id}\`, then mend the cases or ${describePlace(sample.place)}.`;
      return wrong.length > 0 ? [...wrong, next] : [];
    },
  }));
  return Promise.all(trials);
}

function brokenRules({ rules }: Result): string[] {
  return rules
    .filter(({ verdict, effect }) => verdict === 'failed' && effect !== 'informs')
    .map(({ id, findings }) => `${id}: ${findings[0]?.sentence}`);
}

/** One line for each cause. */
function failures({ cases }: Result, only?: string): string[] {
  const failed = cases.filter(({ verdict }) => (only ? verdict === only : verdict !== 'passed'));
  const firstOfCause = failed.filter(
    (each, index) => failed.findIndex(({ explanation }) => explanation?.cause === each.explanation?.cause) === index,
  );
  return firstOfCause.slice(0, 5).map(({ id, explanation }) => `${id}: ${explanation?.summary}`);
}
