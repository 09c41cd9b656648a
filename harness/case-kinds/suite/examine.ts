import { digestOf } from '../../model/digest.ts';
import { type CaseEvidence, unsettled } from '../../model/evidence.ts';
import { grouped } from '../../model/grouped.ts';
import { raisedTo } from '../../model/limits.ts';
import type { SuiteTest } from '../../model/suite.ts';
import type { Batch, CaseOutcome } from '../case-kind.ts';
import { examineTogether } from '../examine-together.ts';
import { sealed, staffSourceIn } from '../io/staff-source.ts';
import { unbuilt } from '../unbuilt.ts';
import { judgeTest } from './judge.ts';
import { runTests, type TestRun } from './run.ts';

export function examine(batch: Batch<SuiteTest>): Promise<Record<string, CaseEvidence>> {
  const { build, pool } = batch;
  const scene = { tree: build.tree, requires: build.toolchain?.requires };
  return examineTogether(batch, async (cases) => {
    const found = new Map<string, CaseOutcome>();
    for (const group of grouped(cases, ({ test }) => digestOf({ ...test, key: '' })).values()) {
      const { framework, files, runsSkipped } = group[0].test;
      const tester = await build.tester({ framework, files, runsSkipped });
      if (tester.kind === 'failed') {
        for (const { id } of group) found.set(id, unbuilt(tester));
        continue;
      }
      const limits = raisedTo(group[0].test.limits, build.toolchain?.limits);
      const runs = await runTests(
        pool,
        tester,
        group.map(({ test }) => test.key),
        limits,
      );
      const holdsSource = staffSourceIn(build.tree, Object.values(files));
      for (const { id, name, test } of group) {
        const run = runs.get(test.key) as TestRun;
        const { verdict, credit, explanation } = judgeTest(name, { ...test, limits }, run, scene);
        const { ending, stderr } = run.transcript;
        const leaks =
          explanation && build.exposesStaffFiles && holdsSource(JSON.stringify([run.result, run.broken, stderr]));
        found.set(id, {
          verdict,
          ...(credit && { credit }),
          usage: run.usage,
          ...(explanation && {
            explanation: {
              ...explanation,
              ...(leaks && { forStudent: sealed(explanation, "it holds staff's code.") }),
            },
          }),
          ...(!run.result && ending.kind === 'crashed' && ending.signal === 'SIGKILL' && { key: unsettled }),
        });
      }
    }
    return found;
  });
}
