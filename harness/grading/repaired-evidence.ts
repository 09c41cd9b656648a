import type { Mend } from '../languages/repair.ts';
import type { Assignment, Case } from '../model/assignment.ts';
import { describePlace } from '../model/diagnostic.ts';
import type { CaseEvidence, Evidence } from '../model/evidence.ts';
import { grouped } from '../model/grouped.ts';
import type { Repairs } from '../model/repair.ts';
import type { Finding, RuleEvidence } from '../model/rule.ts';
import type { Submission } from '../model/submission.ts';
import type { Attempt } from './repair-program.ts';

export type Found = Pick<Evidence, 'cases' | 'rules'>;

/** The mends that are charged for: those of programs that build. */
export function chargedMends(attempts: Map<string, Attempt>): Mend[] {
  const built = [...attempts.values()].filter(({ failure }) => !failure);
  return built.sort((a, b) => a.mends.length - b.mends.length).flatMap(({ mends }) => mends);
}

/** The work as rules read it: without the faults that are charged as repairs, and with each line where it was. */
export function asRulesRead({ provided }: Assignment, submission: Submission, mends: Mend[]): Submission {
  const files = { ...submission.files };
  for (const [path, { content }] of mends.flatMap((mend) => Object.entries(mend.files))) files[path] = content;
  for (const [path, line] of mends.flatMap(({ adds = {} }) => Object.entries(adds))) {
    if (!files[path]?.includes(`\n${line}\n`)) files[path] += `\n${line}\n`;
  }
  for (const path of mends.flatMap((mend) => Object.keys(mend.files)))
    files[path] = provided[path] ?? (files[path] as string);
  return { ...submission, files };
}

/** Joins what the work showed as it was handed in to what it showed once mended. */
export function repairedEvidence(
  assignment: Assignment,
  attempts: Map<string, Attempt>,
  unrepaired: Found,
  mended: Found,
): Found & Pick<Evidence, 'repairs' | 'unrepaired'> {
  const mends = chargedMends(attempts);
  const caseOf = ({ id, program }: Case): [string, CaseEvidence][] => {
    const [found, attempt] = [mended.cases[id], attempts.get(program)];
    if (!found || !attempt) return [];
    if (!attempt.failure) return [[id, found]];
    return found.verdict === 'build-failed'
      ? [
          [
            id,
            withNotes(
              found,
              attempt.mends.filter(({ kind }) => !mends.some((each) => each.kind === kind)),
            ),
          ],
        ]
      : [];
  };
  const declared = mends.flatMap(({ declares = [] }) => declares);
  const rules = assignment.rules.flatMap(({ id, check }) => {
    const [before, after] = [unrepaired.rules[id], mended.rules[id]];
    if (!before || !after) return [];
    // A repair breaks no rule, but is no way round a forbidden header.
    if (before.verdict === 'passed' && check.kind !== 'forbid-include') return [[id, before]];
    return [[id, check.kind === 'no-extra-methods' ? without(declared, after) : after]];
  });
  const repairs: Repairs = Object.fromEntries(
    [...grouped(mends, ({ kind }) => kind)].map(([kind, own]) => [kind, findingsOf(own)]),
  );
  return {
    cases: { ...unrepaired.cases, ...Object.fromEntries(assignment.cases.flatMap(caseOf)) },
    rules: Object.fromEntries(rules),
    ...(mends.length > 0 && { repairs }),
    unrepaired,
  };
}

/** Programs that share a file share its changes. */
function findingsOf(mends: Mend[]): Finding[] {
  const same = grouped(
    mends.flatMap(({ findings }) => findings),
    ({ place, diff }) => JSON.stringify([place?.file, diff]),
  );
  return [...same.values()].map(([first]) => first);
}

/** The student is told of the real error first, and then of what else is in the way. */
function withNotes(found: CaseEvidence, mends: Mend[]): CaseEvidence {
  if (!found.explanation) return found;
  const also = findingsOf(mends).map(
    ({ place, sentence }) =>
      `To get as far as this error, at no cost, ${place && describePlace(place)} was changed. ${sentence}`,
  );
  const notes = [...new Set([...(found.explanation.notes ?? []), ...also])];
  return { ...found, explanation: { ...found.explanation, notes } };
}

function without(names: string[], evidence: RuleEvidence): RuleEvidence {
  const findings = evidence.findings.filter(
    ({ sentence }) => !names.includes(/(\w+)(\(\))?[`"]/.exec(sentence)?.[1] ?? ''),
  );
  if (findings.length === evidence.findings.length) return evidence;
  const verdict = findings.length === 0 ? 'passed' : findings.every(({ unsure }) => unsure) ? 'unsure' : 'failed';
  // It is no longer what its key stands for.
  return { key: `${evidence.key} repaired`, verdict, findings };
}
