import type { Assignment } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';
import type { ReusableComment, Signed, StaffAdjustment, StaffComment, StudentMarks } from '../model/marks.ts';
import { declaredRepairs, repairId } from '../model/repair.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote, suggest } from '../yaml/suggest.ts';
import type { WrittenMarks } from './marks-schema.ts';

type Signature = Partial<Signed>;

/** Holds one student's marks to the assignment. A decision that is not an ordinary mark needs its reason. */
export function readStudentMarks(
  written: WrittenMarks,
  assignment: Assignment,
  reusable: Record<string, ReusableComment>,
  report: Report,
): StudentMarks {
  const { rubric, rules, policy } = assignment;
  const max = rubric.reduce((sum, { points }) => sum + points, 0);

  function sign({ by = written.by, why, digest = written.digest }: Signature, place: Place, needsWhy = true): Signed {
    if (!by && !written.origin.doubts('by')) {
      report(written.origin.place(), 'This file does not say who decided.', 'Add "by:" and your name at its top.');
    }
    if (needsWhy && !why) report(place, 'This decision has no reason.', 'Add "why:". The student reads it.');
    return { by: by ?? '', ...(why && { why }), ...(digest && { digest }) };
  }

  function isAmong(ids: string[], kind: string, name: string, place: Place): boolean {
    if (!ids.includes(name)) report(place, `There is no ${kind} ${quote(name)}.`, suggest(name, ids));
    return ids.includes(name);
  }

  function confirmWithin(points: number, least: number, most: number, what: string, place: Place): void {
    if (points >= least && points <= most) return;
    report(place, `${points} is out of range for ${what}.`, `Give from ${least} to ${most}.`);
  }

  const criterionIds = rubric.map(({ id }) => id);
  const criteria = (written.marks ?? []).flatMap(({ name, value, place }) => {
    const criterion = rubric.find(({ id }) => id === name);
    if (!isAmong(criterionIds, 'criterion', name, place) || !criterion || value.points === undefined) return [];
    confirmWithin(value.points, 0, criterion.points, quote(name), place);
    return [[name, { points: value.points, ...sign(value as Signature, place, !criterion.manual) }]];
  });

  const ruleIds = [
    ...rules.map(({ id }) => id),
    ...(policy.deadline ? ['deadline'] : []),
    ...declaredRepairs(assignment.repairs).map(repairId),
  ];
  const decidedRules = (written.rules ?? [])
    .filter(({ name, place }) => isAmong(ruleIds, 'rule', name, place))
    .map(({ name, value, place }) => [name, { verdict: value.verdict, ...sign(value, place, false) }]);

  const gatedIds = rubric.filter(({ needs }) => needs).map(({ id }) => id);
  const gates = (written.gates ?? [])
    .filter(({ name, place }) => isAmong(gatedIds, 'criterion with "needs" called', name, place))
    .map(({ name, value, place }) => [name, { open: value.open, ...sign(value, place) }]);

  const adjustments = (written.adjustments ?? []).map((one): StaffAdjustment => {
    const { id = '', points, forfeit, origin } = one;
    if ((points === undefined) === (forfeit === undefined) && !origin.doubts('points', 'forfeit')) {
      report(origin.place(), 'An adjustment has either "points" or "forfeit".', 'Give it one of them.');
    }
    confirmWithin(points ?? 0, -max, max, 'an adjustment', origin.place('points'));
    const isAll = forfeit?.length === 1 && forfeit[0]?.value === 'all';
    const lost = isAll
      ? 'all'
      : forfeit?.filter(({ value, place }) => isAmong(criterionIds, 'criterion', value, place)).map((one) => one.value);
    return { id, points, forfeit: lost, ...sign(one, origin.place()) };
  });

  const comments = (written.comments ?? []).map((one): StaffComment => {
    const { text, use, deduct, file, line, unplaced, origin } = one;
    if ((use ? text || deduct !== undefined : !text) && !origin.doubts('use', 'text')) {
      report(origin.place(), 'A comment has either "text", perhaps with "deduct", or "use".', 'Give it one of them.');
    }
    if (line && !file) report(origin.place('line'), 'This line is in no file.', 'Add "file:".');
    confirmWithin(deduct ?? 0, 0, max, 'a deduction', origin.place('deduct'));
    const isShared = use && isAmong(Object.keys(reusable), 'reusable comment', use, origin.place('use'));
    const content = isShared ? reusable[use] : { text, deduct };
    const place = { file, line, ...(unplaced && { unplaced }) };
    return { ...content, text: content?.text ?? '', use, ...place, ...sign(one, origin.place(), false) };
  });

  const { patch, refuseRepairs, handedIn, attempt, origin } = written;
  if (patch) confirmWithin(patch.deduct, 0, max, 'a deduction', origin.place('patch'));
  if (patch && !(patch.digest ?? written.digest) && !origin.doubts('digest', 'patch')) {
    const fix = `Add "digest:", with the first 12 characters of "submissionDigest" in the student's result.json.`;
    report(origin.place('patch'), 'This patch does not say which submission it corrects.', fix);
  }
  const signedPatch = patch && { deduct: patch.deduct, ...sign(patch, origin.place('patch')) };
  return {
    criteria: Object.fromEntries(criteria),
    rules: Object.fromEntries(decidedRules),
    gates: Object.fromEntries(gates),
    ...{ adjustments, comments, handedIn, attempt: attempt?.number },
    ...(handedIn && written.digest && { handedInFor: written.digest }),
    ...(attempt && 'of' in attempt && { attemptChosen: { of: attempt.of, by: attempt.by } }),
    ...(refuseRepairs && { refuseRepairs: sign(refuseRepairs, origin.place('refuseRepairs')) }),
    ...(signedPatch && (patch.dropped ? { droppedPatch: signedPatch } : { patch: { files: {}, ...signedPatch } })),
  };
}
