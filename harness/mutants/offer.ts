import { functionName } from '../case-kinds/io/write.ts';
import { criteriaFor } from '../hunt/criteria.ts';
import type { Assignment, Generator } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { Find } from '../model/hunt.ts';
import type { Offer } from '../model/mutant.ts';
import { unless, yamlOf } from '../yaml/write-yaml.ts';

/** A find as a case to paste, which is judged as its generator's inputs are. */
export function offerOf(assignment: Assignment, find: Find): Offer {
  const generator = assignment.generators?.[find.generator] as Generator;
  const { program, hint, args, files, input } = find;
  const { compare, typing, runs } = generator.test;
  const { view, checker } = compare;
  const folder = `cases/${assignment.name}`;
  const judging = {
    view: view && functionName(view, folder),
    checker: checker && functionName(checker, folder),
    stdout: unless(!checker || view !== undefined, compare.stdout),
    stderr: unless(false, compare.stderr),
    files: unless([], compare.files),
    ignore: unless([], compare.ignore),
    numbers: compare.numbers,
  };
  const written = {
    id: `found-${digestOf([program, input, args, files]).slice(0, 8)}`,
    program: Object.keys(assignment.programs).length > 1 ? program : undefined,
    hint,
    typing: unless('turns', typing),
    compare: unless<object>({}, judging),
    runs: runs.most > 1 ? { least: runs.least, most: runs.most, apart: `${runs.apartMs}ms` } : undefined,
    args: unless([], args),
    files: unless({}, files),
    input,
  };
  const file = yamlOf({ cases: [written] });
  const criteria = criteriaFor(assignment, generator).map(({ id }) => id);
  return { ...find, yaml: file.slice(file.indexOf('  - ')), criteria };
}
