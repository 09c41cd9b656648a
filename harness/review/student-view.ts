import type { Assignment } from '../model/assignment.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Result } from '../model/result.ts';
import { forAudience } from '../report/audience.ts';
import { groupByCause } from '../report/causes.ts';
import { causeLabel, detailOf, headlineOf, outcomeOf, prose } from '../report/wording.ts';
import { notFinal, patchSetAside } from '../score/result.ts';
import { draw } from '../text/draw.ts';
import { capitalise } from '../text/words.ts';
import type { StudentView } from './protocol.ts';
import { type StudentFile, spotOf } from './student-files.ts';

export type ResultView = Pick<StudentView, 'score' | 'alerts' | 'notes' | 'criteria' | 'rules' | 'causes' | 'charges'>;

/** What the machine found, in brief, with each finding tied to its file. */
export function resultView(
  whole: Result,
  assignment: Assignment,
  files: StudentFile[],
  marks: StudentMarks,
): ResultView {
  const result = forAudience(whole, 'staff', assignment.hiddenCases);
  const { status, score, attention, notes, criteria, rules, adjustments } = result;
  const ownIds = marks.adjustments.map(({ id }) => id);
  const clashesInFiles = marks.clashes?.some((key) => key === 'handedIn' || key === 'patch');
  return {
    score,
    alerts: [
      ...(status === 'graded' ? [] : [outcomeOf(result)]),
      ...attention
        // The page asks about these itself, with a button for each answer.
        .filter(({ kind, message }) => (kind === 'waiting' ? clashesInFiles : !message.startsWith(patchSetAside)))
        .map(({ kind, message }) => `${kind === 'unsure' ? 'To decide: ' : ''}${prose(message)}`),
    ],
    notes: notes.filter((note) => note !== notFinal).map(prose),
    criteria: criteria.map((each) => {
      const { id, earned, reason, rules, gate } = each;
      return { id, earned, reason, rules, gate: gate?.state, detail: detailOf(each) };
    }),
    rules: rules.map(({ id, title, verdict, effect, more, reason, findings }) => ({
      ...{ id, verdict, effect, more, reason, title: prose(title) },
      findings: findings.map(({ place, sentence }) => ({ ...spotOf(files, place), sentence })),
    })),
    causes: groupByCause(result).map((cause) => ({
      ...spotOf(files, cause.example.explanation?.place),
      label: capitalise(causeLabel(cause)),
      headline: headlineOf(cause),
      cases: cause.cases.length + cause.skipped.length,
      costs: cause.costs.map(({ title }) => draw(title)),
      quoted: cause.example.verdict === 'build-failed' ? cause.example.explanation?.quoted?.lines : undefined,
    })),
    charges: adjustments.filter(({ id, title }) => (title ? id !== 'patch' : !ownIds.includes(id))),
  };
}
