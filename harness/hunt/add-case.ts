import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { stepsOf } from '../calls/parse.ts';
import { kindOf } from '../case-kinds/case-kinds.ts';
import { clocksOf, functionName, spaceLimitsOf } from '../case-kinds/io/write.ts';
import type { Assignment, CallTest, Case, Criterion, Generator, IoTest } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Find, SavedCase } from '../model/hunt.ts';
import { inputLines } from '../model/transcript.ts';
import { appendToList } from '../yaml/append-yaml.ts';
import { listOf, quote } from '../yaml/suggest.ts';
import { unless, yamlOf } from '../yaml/write-yaml.ts';
import { casesLike, criteriaFor } from './criteria.ts';

export interface Placing {
  /** By default the generator's, or else that of the cases which are most like the find. */
  criterion?: string;
  /** Hides the case. Otherwise it is as its case file's default says. */
  hidden?: boolean;
}

/** The criterion that a generator's finds go under, and the case files to try for them, best first. */
function placeFor(assignment: Assignment, name: string, { criterion: asked }: Placing) {
  const generator = assignment.generators?.[name] as Generator;
  const criteria = criteriaFor(assignment, { ...generator, criterion: asked ?? generator.criterion });
  const [criterion] = criteria;
  const own = assignment.cases.filter(({ id }) => criterion?.cases.includes(id));
  const files = casesLike(own, generator).map(({ place }) => place.file);
  const countOf = (file: string): number => files.filter((other) => other === file).length;
  const [file] = files.toSorted((a, b) => countOf(b) - countOf(a));
  // Criteria that share a case file, such as one for the answers and one for their format, leave nothing to choose.
  const inFile = assignment.cases.filter(({ place }) => place.file === file);
  const shareIt = criteria.every((each) => inFile.some(({ id }) => each.cases.includes(id)));
  if (!criterion || (criteria.length > 1 && !shareIt)) {
    const choices = (criteria.length > 1 ? criteria : assignment.rubric.filter(({ cases }) => cases.length > 0)).map(
      ({ id }) => quote(id),
    );
    throw new DiagnosticError({
      place: generator.place,
      message: `It is not evident which criterion a find of the generator ${quote(name)} should count in.`,
      fix: `Add --criterion, or give the generator a "criterion": ${listOf(choices, 'or')}.`,
    });
  }
  const apart = `cases/${assignment.name}/found-${criterion.id}.yaml`;
  return { generator, criterion, files: [...new Set([file ?? apart, apart])] };
}

/** Writes a find into the YAML of a course, which should be a copy: it is edited until it loads as it should. */
export async function addCase(course: string, name: string, find: Find, placing: Placing): Promise<SavedCase> {
  const before = await loadAssignment(course, name);
  const { generator, criterion, files } = placeFor(before, find.generator, placing);
  const { input, args, files: given, program, steps, hint } = find;
  const test: IoTest = { ...generator.test, input, args, files: given };
  const isIt = (each: Case): boolean => each.program === program && meaningOf(each.test) === meaningOf(test);
  const twin = before.cases.find((each) => isIt(each) && criterion.cases.includes(each.id));
  if (twin) return savedAs(twin, before, false);

  const id = `found-${digestOf([program, test]).slice(0, 8)}`;
  const length = steps && `${steps.count} ${steps.count === 1 ? steps.unit.one : steps.unit.many}`;
  const about = { id, name: `an input${steps?.count ? ` of ${length}` : ''} that hunting found`, hint };
  const stimulus = test.kind === 'call' ? { calls: inputLines(input) } : { args: unless([], args), input };
  const plain = { hidden: placing.hidden || undefined, files: unless({}, given), ...stimulus };
  // A file's defaults may be at odds with the generator's settings. Say no more than it takes to overrule them.
  const folder = `cases/${name}`;
  const { compare, ...settings }: { compare?: object } =
    test.kind === 'call' ? kindOf(test).write(test, { folder, place: (_, text) => text }) : spelt(test, folder);
  const wordings = [{}, { program }, { program, compare }, { program, compare, ...settings }];
  for (const file of files) {
    for (const wording of wordings) {
      const written = { ...about, ...wording, ...plain, ...('typing' in wording && { args, files: given }) };
      const fullId = `${posix.basename(file).replace(/\.\w+$/, '')}/${id}`;
      for (const listed of [undefined, criterion]) {
        const undo = edit(course, before, file, written, listed && { criterion: listed, id: fullId });
        const after = await loadAssignment(course, name).catch((error) => {
          if (!(error instanceof DiagnosticError)) throw error;
        });
        const added = after?.cases.find((each) => each.id === fullId);
        if (after && added && isIt(added) && isSoleChange(before, after, added, criterion)) {
          return savedAs(added, after, true);
        }
        undo();
      }
    }
  }
  throw new DiagnosticError({
    place: criterion.place,
    message: `The find could not be written as a case of ${quote(criterion.id)} that is judged as the generator's inputs are. Nothing was changed.`,
    fix: 'Write the case by hand, from what this command prints without --save.',
  });
}

/** Gives a function that puts the files back. */
function edit(
  course: string,
  { name, rubric }: Assignment,
  file: string,
  written: object,
  listing: { criterion: Criterion; id: string } | undefined,
): () => void {
  const [cases, main] = [join(course, file), join(course, `cases/${name}/assignment.yaml`)];
  const [oldCases, oldMain] = [existsSync(cases) ? readFileSync(cases) : undefined, readFileSync(main)];
  writeFileSync(
    cases,
    oldCases ? (appendToList(oldCases, ['cases'], written) ?? oldCases) : yamlOf({ cases: [written] }),
  );
  if (listing) {
    const paths = [
      ['rubric', rubric.indexOf(listing.criterion), 'cases'],
      ['rubric', 'cases'],
    ];
    writeFileSync(main, paths.map((path) => appendToList(oldMain, path, listing.id)).find(Boolean) ?? oldMain);
  }
  return () => {
    writeFileSync(main, oldMain);
    if (oldCases) writeFileSync(cases, oldCases);
    else rmSync(cases);
  };
}

function isSoleChange(before: Assignment, after: Assignment, added: Case, criterion: Criterion): boolean {
  const others = ({ cases }: Assignment): string =>
    digestOf(cases.filter((each) => each !== added).map(({ place, needs, generated, ...rest }) => rest));
  const counts = after.rubric.find(({ id }) => id === criterion.id)?.cases.includes(added.id) ?? false;
  return counts && others(before) === others(after);
}

function meaningOf(test: Case['test']): string {
  // Steps that the reference answers are the same however they came to be.
  return digestOf({
    ...test,
    ownTimeLimit: undefined,
    ...('checks' in test && {
      checks: { ...(test as CallTest).checks, byHand: (test as CallTest).checks.byHand.filter(Boolean) },
      input: stepsOf((test as CallTest).input),
    }),
  });
}

function savedAs({ id, place }: Case, { rubric }: Assignment, isNew: boolean): SavedCase {
  const criteria = rubric.filter(({ cases }) => cases.includes(id)).map((each) => each.id);
  return { id, file: place.file, criteria, isNew };
}

/** Every setting, defaults too. */
function spelt({ typing, exit, limits, compare, runs, sanitize }: IoTest, folder: string) {
  const { view, checker } = compare;
  const none = { ...limits, memoryBytes: 0, outputBytes: 0, fileBytes: 0, processes: 0 };
  return {
    typing,
    exit,
    limits: { ...clocksOf(limits), ...spaceLimitsOf(limits, none) },
    compare: {
      ...compare,
      view: view && functionName(view, folder),
      checker: checker && functionName(checker, folder),
    },
    runs: checker && { least: runs.least, most: runs.most, apart: `${runs.apartMs}ms` },
    sanitize,
    expect: [],
  };
}
