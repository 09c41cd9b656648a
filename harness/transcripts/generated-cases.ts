import type { Assignment, AuthorFunction, Case, Generated, IoTest } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Stimulus } from '../model/hunt.ts';
import { type GeneratedSet, type GeneratedSets, readGeneratedSets } from '../store/transcripts/generated-inputs.ts';
import { sourceDigests } from './fingerprints.ts';

export type AwaitingCase = Case & { test: IoTest; generated: Generated };

/** The first case of each `generate`. */
export function firstOfEachSet({ cases }: Assignment): AwaitingCase[] {
  return cases.filter((one): one is AwaitingCase => one.generated?.index === 0);
}

/** Gives generated cases the inputs that were stored for them. It runs no generator. */
export function loadGeneratedInputs(course: string, assignment: Assignment) {
  const firsts = firstOfEachSet(assignment);
  const sets = firsts.length > 0 ? readGeneratedSets(course, assignment.name) : {};
  const diagnostics: Diagnostic[] = [];
  for (const { generated, place } of firsts) {
    const problem = stalenessOf(course, assignment, generated, sets[generated.set]);
    if (!problem) continue;
    delete sets[generated.set];
    const message = `The inputs of ${generated.set} ${problem}.`;
    diagnostics.push({ place, message, fix: `Run \`gradecase record ${assignment.name}\`.` });
  }
  return { assignment: withInputs(assignment, sets), diagnostics };
}

/** Why stored inputs are not those that are now asked for, to follow "The inputs". */
export function stalenessOf(
  course: string,
  { name, generators }: Assignment,
  { generator, count, seed }: Generated,
  set: GeneratedSet | undefined,
): string | undefined {
  if (!set) return 'have not been generated';
  const inputs = generators?.[generator]?.inputs as AuthorFunction;
  if (set.generator !== generatorKey(inputs)) return 'are stale: they are from another generator';
  if (set.seed !== seed) return 'are stale: the seed has changed';
  if (set.inputs.length !== count) return 'are stale: the count has changed';
  const now = generatorDigests(course, name, inputs, Object.keys(set.sources));
  if (digestOf(now) === digestOf(set.sources)) return undefined;
  return `are stale: ${Object.keys(set.sources).find((file) => now[file] !== set.sources[file])} has changed`;
}

export function generatorKey({ file, name }: AuthorFunction): string {
  return `${file}#${name}`;
}

export function generatorDigests(course: string, name: string, inputs: AuthorFunction, imported: string[]) {
  return sourceDigests(course, name, { kind: 'function', ...inputs }, imported);
}

/** A case that has its input is like any other, and carries no trace of its seed. */
export function withInputs(assignment: Assignment, sets: GeneratedSets): Assignment {
  const cases = assignment.cases.map((one) => {
    const { generated, ...rest } = one;
    const stimulus = generated && sets[generated.set]?.inputs[generated.index];
    return stimulus && 'input' in one.test ? { ...rest, test: given(one.test, stimulus) } : one;
  });
  return { ...assignment, cases };
}

/** What the YAML gives the case stays, unless the generator makes the same thing. */
export function given(test: IoTest, { input, args, files }: Stimulus): IoTest {
  return { ...test, input, args: args.length > 0 ? args : test.args, files: { ...test.files, ...files } };
}
