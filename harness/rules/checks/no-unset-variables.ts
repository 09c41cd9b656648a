import { type Breach, breach } from '../../languages/breach.ts';
import type { Built } from '../../languages/built.ts';
import { inspect, inspection } from '../inspection.ts';
import { type Inspected, ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

/** A program that tosses a coin would pass for one that depends on the fill once in 2^23 times. */
const rounds = 12;

export const noUnsetVariables = ruleKind({
  ...inspection,
  schema: switchedOn,
  description: 'No variable is read before it is set.',
  read: (_, { isNamed, mistake }) =>
    isNamed ? mistake('This rule runs the whole program, and is about no one file.', 'Remove "in".') : {},
  title: () => 'No variable is read before it is set',
  check: (_, work) => inspect(work, findUnset),
});

/** A warning gives the name and the line, but can be a false alarm: only a run is proof. */
async function findUnset(inspected: Inspected): Promise<Breach | undefined> {
  const warning = (await inspected.inspector.warnings()).find(({ isUnset }) => isUnset);
  const { file, at, sentence = 'Your program reads a variable, or memory, that it never set.' } = warning ?? {};
  const id = await caseThatDependsOnFill(inspected);
  if (id) return breach(file, at, `${sentence} Case ${id} goes differently when unset memory does not hold zero.`);
  return warning && breach(file, at, sentence, 'the compiler says so, but no run showed it');
}

async function caseThatDependsOnFill({ inspector, cases }: Inspected): Promise<string | undefined> {
  if (cases.length === 0) return undefined;
  // Both have the same allocator, so an address that is printed is the same in both.
  const [program, refilled] = [await inspector.counted(), await inspector.refilled()];
  for (const { id, run } of cases) {
    // A limit may be the machine's doing, or the other build's.
    const outcome = async (built: Built): Promise<string | undefined> => {
      const { stdout, files, ending } = await run(built);
      return ending.kind.endsWith('-limit') ? undefined : JSON.stringify([stdout, files, ending]);
    };
    const usual = await outcome(program);
    const other = usual && (await outcome(refilled));
    let repeats = other && other !== usual;
    for (let round = 1; repeats && round < rounds; round++) {
      repeats = (await outcome(program)) === usual && (await outcome(refilled)) === other;
    }
    if (repeats) return id;
  }
  return undefined;
}
