import type { Assignment, IoTest } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { type GeneratedSet, type GeneratedSets, readGeneratedSets } from '../store/transcripts/generated-inputs.ts';
import {
  type AwaitingCase,
  firstOfEachSet,
  generatorDigests,
  generatorKey,
  given,
  stalenessOf,
  withInputs,
} from '../transcripts/generated-cases.ts';
import type { Oracle } from './oracle.ts';

/** How many inputs may be passed over, as repeats of other cases or for having no step. */
const mostPassedOver = 1000;

/** The inputs of every `generate`. Those that are stored and current are kept, whatever fast-check would make now. */
export async function generateCases(course: string, assignment: Assignment, oracle: Oracle): Promise<GeneratedSets> {
  const stored = readGeneratedSets(course, assignment.name);
  const firsts = firstOfEachSet(assignment);
  const sets: GeneratedSets = {};
  for (const { generated } of firsts) {
    const set = stored[generated.set];
    if (set && !stalenessOf(course, assignment, generated, set)) sets[generated.set] = set;
  }
  for (const first of firsts) {
    sets[first.generated.set] ??= await generateSet(course, withInputs(assignment, sets), first, oracle);
  }
  return Object.fromEntries(Object.entries(sets).sort(([a], [b]) => (a < b ? -1 : 1)));
}

async function generateSet(course: string, assignment: Assignment, first: AwaitingCase, oracle: Oracle) {
  const { generator: name, count, seed } = first.generated;
  // No seed that `hunt` can be given leads to these inputs.
  const source = await oracle.source(name, ['cases', seed]);
  const keyOf = (program: string, { input, args, files }: IoTest): string => digestOf([program, input, args, files]);
  const taken = new Set(
    assignment.cases.flatMap(({ program, test, generated }) =>
      'input' in test && !generated ? keyOf(program, test) : [],
    ),
  );
  const inputs: GeneratedSet['inputs'] = [];
  for (let n = 0; inputs.length < count; n++) {
    const draft = n < count + mostPassedOver ? await source.nth(n) : undefined;
    if (!draft) {
      throw new DiagnosticError({
        place: first.place,
        message: `${count} cases are asked for, but the generator ${name} makes only ${inputs.length} that no other case has.`,
        fix: 'Lower "count", or let the generator make more.',
      });
    }
    if (draft.pick.kept?.length === 0) continue;
    const { test } = await oracle.answer(source, given(first.test, draft.stimulus), first.program);
    const key = keyOf(first.program, test);
    if (!taken.has(key)) inputs.push({ ...draft.stimulus, input: test.input });
    taken.add(key);
  }
  const { inputs: exported } = source.generator;
  const sources = generatorDigests(course, assignment.name, exported, (await oracle.compiled(exported.file)).sources);
  return { generator: generatorKey(exported), seed, sources, inputs };
}
