import { type Breach, breach } from '../../languages/breach.ts';
import { count } from '../../text/words.ts';
import { inspect, inspection } from '../inspection.ts';
import { type Inspected, ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const noLeaks = ruleKind({
  ...inspection,
  schema: switchedOn,
  description: 'No public case ends with memory that nothing points to.',
  read: (_, { isNamed, mistake }) =>
    isNamed ? mistake('A leak is of the whole program, and of no one file.', 'Remove "in".') : {},
  title: () => 'No memory leaks',
  check: (_, work) => inspect(work, findLeak),
});

async function findLeak({ inspector, cases }: Inspected): Promise<Breach | undefined> {
  if (cases.length === 0) return undefined;
  const program = await inspector.counted();
  let doubtful: Breach | undefined;
  for (const { id, run } of cases) {
    const { ending, stderr } = await run(program);
    // A program that was stopped never had the chance to free anything.
    if (ending.kind !== 'exited') continue;
    const leak = inspector.readLeak(stderr);
    if (!leak)
      doubtful ??= breach(undefined, undefined, `Case ${id} may leak.`, 'it ended before its memory was counted');
    if (!leak?.blocks) continue;
    const lost = `${count(leak.bytes, 'byte')} in ${count(leak.blocks, 'block')}`;
    const sentence = `In case ${id}, your program ends without freeing ${lost}, to which nothing points any more.`;
    if (!leak.doubt) return breach(undefined, undefined, sentence);
    doubtful ??= breach(undefined, undefined, sentence, leak.doubt);
  }
  return doubtful;
}
