import { readCallTest } from '../case-kinds/call/read.ts';
import { caseKinds } from '../case-kinds/case-kinds.ts';
import { readIoTest } from '../case-kinds/io/read.ts';
import { functionIn } from '../case-kinds/settings.ts';
import { comparesWithExpected, type Generator } from '../model/assignment.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import type { Folder } from '../yaml/folder.ts';
import type { Report } from '../yaml/mistakes.ts';
import { listOf, quote, suggest } from '../yaml/suggest.ts';
import type { WrittenAssignment } from './assignment-schema.ts';
import type { ListedCase } from './case-files.ts';
import type { DescribeProgram } from './programs.ts';

/** A student who has the generator could try every seed that is shorter. */
const shortestSecretSeed = 12;

export function readGenerators(
  assignment: WrittenAssignment,
  describe: DescribeProgram,
  folder: Folder,
  references: Folder,
  report: Report,
): Record<string, Generator> {
  const { generators = [], programs = [], rubric = [], origin: whole } = assignment;
  const names = generators.map(({ name, place }) => ({ value: name, place }));
  reportDuplicates('generator', names, report);
  const read = generators.flatMap(({ name, value: written, place }) => {
    const { inputs, criterion, hint, origin, unit: [one = 'step', many = `${one}s`] = [] } = written;
    const counted = rubric.flatMap(({ id, manual }) => (id === undefined || manual ? [] : id));
    const isSure = !whole.doubts('rubric') && !rubric.some((each) => each.origin.doubts('id'));
    if (criterion !== undefined && !counted.includes(criterion) && isSure) {
      const message = `There is no criterion ${quote(criterion)} that can have cases.`;
      report(origin.place('criterion'), message, suggest(criterion, counted));
    }
    const program = programFed(assignment, name);
    const choices = programs.map((each) => each.name);
    if (!program && choices.length > 0 && !whole.doubts('programs') && !origin.doubts('program')) {
      const fix = `Add "program": ${listOf(choices.map(quote), 'or')}.`;
      if (written.program === undefined) report(place, 'This generator does not say which program it feeds.', fix);
      else {
        const message = `There is no program ${quote(written.program)}.`;
        report(origin.place('program'), message, suggest(written.program, choices));
      }
    }
    if (!program || !inputs) return [];

    const nothing = { origin: { place: () => place, doubts: () => false } };
    const layers = [assignment, program.value, written];
    const read = describe(program.name).isCalled ? readCallTest : readIoTest;
    const test = read({ written: nothing, file: nothing, layers, folder, report, ...describe(program.name) });
    if (comparesWithExpected(test) && !program.value.reference && !program.value.origin.doubts('reference')) {
      const message = `These inputs have nothing to be compared with: the program ${quote(program.name)} has no reference.`;
      report(place, message, 'Give the program a "reference", or the generator a "compare.checker".');
    }
    const generator: Generator = {
      inputs: functionIn(references, inputs),
      program: program.name,
      unit: { one, many },
      ...(criterion && { criterion }),
      ...(hint && { hint }),
      test,
      place,
    };
    return [[name, generator] as const];
  });
  return Object.fromEntries(read);
}

/** The generator that a case draws on, as a layer of settings, and the program that it feeds. */
export function generatorOf({ written, file }: ListedCase, assignment: WrittenAssignment, report: Report) {
  if (!written.generate) return undefined;
  const { generator: name, seed } = written.generate;
  const place = written.origin.place('generate');
  for (const key of ['input', 'output', ...caseKinds.flatMap((kind) => kind.key ?? [])]) {
    if (!(key in written)) continue;
    report(
      written.origin.place(key as 'id'),
      `"generate" and ${quote(key)} cannot stand together.`,
      'Make two cases of them.',
    );
  }
  if (assignment.bundle?.reference && (written.hidden ?? file.hidden) && seed.length < shortestSecretSeed) {
    const message = 'Students are given this generator, so they could guess the seed of these hidden cases.';
    report(place, message, `Make the seed at least ${shortestSecretSeed} random letters and digits.`);
  }
  const { generators = [] } = assignment;
  const found = generators.find((each) => each.name === name);
  if (!found && !assignment.origin.doubts('generators')) {
    const names = generators.map((each) => each.name);
    const fix = names.length > 0 ? suggest(name, names) : 'Add it under "generators" in assignment.yaml.';
    report(place, `There is no generator ${quote(name)}.`, fix);
  }
  return found && { settings: found.value, program: programFed(assignment, name) };
}

function programFed({ generators = [], programs = [] }: WrittenAssignment, generator: string) {
  const wanted = generators.find(({ name }) => name === generator)?.value.program;
  return wanted === undefined && programs.length === 1 ? programs[0] : programs.find(({ name }) => name === wanted);
}
