import type { Test } from '../model/assignment.ts';
import type { CaseEvidence } from '../model/evidence.ts';
import type { Batch, CaseOutcome } from './case-kind.ts';

/** The evidence for a batch. `examineAll` is given, at once, all the cases that have none yet. */
export async function examineTogether<Own extends Test>(
  batch: Batch<Own>,
  examineAll: (cases: Batch<Own>['cases']) => Promise<Map<string, CaseOutcome>>,
): Promise<Record<string, CaseEvidence>> {
  const stale: Batch<Own>['cases'] = [];
  let outcomes: Promise<Map<string, CaseOutcome>> | undefined;
  const found = batch.cases.map(async (each) => {
    const evidence = await batch.evidence(each, [batch.build.key], async () => {
      stale.push(each);
      // By the time this runs, every such case has put itself on the list.
      outcomes ??= Promise.resolve().then(() => examineAll(stale));
      return (await outcomes).get(each.id) as CaseOutcome;
    });
    return [each.id, evidence] as const;
  });
  return Object.fromEntries(await Promise.all(found));
}
