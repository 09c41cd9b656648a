import { readAnswers } from '../../calls/answers.ts';
import { stepsOf } from '../../calls/parse.ts';
import type { Dialect } from '../../languages/caller.ts';
import { builderOf } from '../../languages/languages.ts';
import type { CallTest, Toolchain } from '../../model/assignment.ts';
import type { Expected } from '../../model/call.ts';
import { digestOf } from '../../model/digest.ts';
import { type CaseEvidence, unsettled } from '../../model/evidence.ts';
import { grouped } from '../../model/grouped.ts';
import { raisedTo } from '../../model/limits.ts';
import type { Batch, CaseOutcome } from '../case-kind.ts';
import { examineTogether } from '../examine-together.ts';
import { withGiven } from '../io/given.ts';
import { sealed, staffSourceIn } from '../io/staff-source.ts';
import { unbuilt } from '../unbuilt.ts';
import { judgeCalls } from './judge.ts';
import { runCalls } from './run.ts';

type CallBatch = Batch<CallTest>;
type CallCase = CallBatch['cases'][number];

export function examine(batch: CallBatch): Promise<Record<string, CaseEvidence>> {
  return examineTogether(batch, (cases) => examineAll(batch, cases));
}

async function examineAll(batch: CallBatch, cases: CallCase[]): Promise<Map<string, CaseOutcome>> {
  const { build, pool } = batch;
  const all = cases.map((each) => ({ ...each, steps: stepsOf(each.test.input) }));
  const driver = await build.caller(all.map(({ steps }) => steps));
  if (driver.kind === 'failed') return new Map(cases.map(({ id }) => [id, unbuilt(driver)]));
  const toolchain = build.toolchain as Toolchain;
  const dialect = builderOf(toolchain).dialect?.(toolchain) as Dialect;
  const scene = { tree: build.tree, requires: toolchain.requires };
  const holdsSource = staffSourceIn(build.tree, []);
  const found = new Map<string, CaseOutcome>();
  for (const group of grouped(all, ({ test }) => digestOf([test.limits, test.files])).values()) {
    const limits = raisedTo(group[0].test.limits, toolchain.limits);
    const runs = await runCalls(
      pool,
      driver,
      group.map(({ steps }) => steps),
      limits,
      group[0].test.files,
    );
    for (const [index, run] of runs.entries()) {
      const each = group[index] as (typeof all)[number];
      const test = { ...each.test, limits };
      const { explanation, ...rest } = judgeCalls({
        test,
        steps: each.steps,
        expected: expectedOf(batch, each),
        run,
        dialect,
        scene,
      });
      const leaks =
        explanation && build.exposesStaffFiles && holdsSource(JSON.stringify([run.outcomes, run.stop?.stderr]));
      const wasKilled = run.stop?.ending.kind === 'crashed' && run.stop.ending.signal === 'SIGKILL';
      found.set(each.id, {
        ...rest,
        usage: run.usage,
        ...(wasKilled && { key: unsettled }),
        ...(explanation && {
          explanation: {
            ...withGiven(explanation, { ...test, input: '' }),
            ...(leaks && { forStudent: sealed(explanation, "it holds staff's code.") }),
          },
        }),
      });
    }
  }
  return found;
}

function expectedOf({ expected }: CallBatch, { id, test: { checks } }: CallCase): (index: number) => Expected {
  const recorded = expected[id] ? readAnswers(expected[id]) : [];
  return (index) => {
    const { returns, throws, prints } = recorded[index] ?? {};
    const asked = throws && Object.fromEntries(checks.exceptions.map((part) => [part, throws[part]]));
    return checks.byHand[index] ?? { returns, throws: asked, prints: checks.prints ? prints : undefined };
  };
}
