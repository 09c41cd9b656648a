import { addFrameworks } from '../assignment/suite-cases.ts';
import { frameworks } from '../languages/languages.ts';
import type { Assignment, Case, Program } from '../model/assignment.ts';

// What of an assignment goes into each kind of bundle. Fields are named one by one, so that a new one stays out.

/** The public cases and what they need. Of the hidden ones, only their weights are left. */
export function studentEdition(assignment: Assignment): Assignment {
  const { cases, rubric, bundle } = assignment;
  const byId = new Map(cases.map((each) => [each.id, each]));
  const open = cases.filter(({ hidden, test }) => !hidden && !('isMixed' in test));
  const openIds = new Set(open.map(({ id }) => id));
  const isHidden = (id: string): boolean => !openIds.has(id);
  const reachedFrom = (start: Case, goesThrough: (id: string) => boolean): string[] => {
    const reached = new Set(start.needs);
    for (const id of reached) if (goesThrough(id)) for (const need of byId.get(id)?.needs ?? []) reached.add(need);
    return [...byId.keys()].filter((id) => reached.has(id));
  };
  const programs = Object.entries(assignment.programs)
    .filter(([name]) => open.some(({ program }) => program === name))
    .map(([name, program]): [string, Program] => [name, withoutImplied(program)]);
  addFrameworks(new Map(programs), open);
  const withoutEmpty = <Item>(entries: [string, Item[]][]) =>
    Object.fromEntries(entries.filter(([, items]) => items.length > 0));
  const generators = Object.entries(assignment.generators ?? {}).filter(
    ([, { program }]) => bundle?.reference && programs.some(([name]) => name === program),
  );
  return {
    ...commonPart(assignment),
    ...(generators.length > 0 && { generators: Object.fromEntries(generators) }),
    programs: Object.fromEntries(
      programs.map(([name, program]) => [
        name,
        { ...programPart(program), standIns: {}, ...(bundle?.reference && { reference: program.reference }) },
      ]),
    ),
    cases: open.map((each) => ({ ...each, needs: reachedFrom(each, isHidden).filter((id) => !isHidden(id)) })),
    rubric: rubric.map((each) => ({ ...each, cases: each.cases.filter((id) => !isHidden(id)) })),
    solution: {},
    hiddenCases: { show: 'verdict' },
    withheld: {
      weights: withoutEmpty(
        rubric.map(({ id, cases }) => [id, cases.filter(isHidden).map((each) => byId.get(each)?.weight ?? 1)]),
      ),
      neededBy: open.filter((each) => reachedFrom(each, () => true).some(isHidden)).map(({ id }) => id),
      standIns: withoutEmpty(programs.map(([name, { standIns }]) => [name, Object.keys(standIns)])),
    },
  };
}

/** Every case, with no reference, and no more of the solution than stands in. */
export function graderEdition(assignment: Assignment): Assignment {
  const programs = Object.entries(assignment.programs);
  return {
    ...commonPart(assignment),
    programs: Object.fromEntries(
      programs.map(([name, program]) => [name, { ...programPart(program), standIns: program.standIns }]),
    ),
    cases: assignment.cases,
    rubric: assignment.rubric,
    solution: Object.assign({}, ...programs.map(([, { standIns }]) => standIns)),
    hiddenCases: assignment.hiddenCases,
    withheld: { weights: {}, neededBy: [], standIns: {} },
  };
}

function commonPart({
  name,
  title,
  files,
  provided,
  starter,
  rules,
  policy,
  compiler,
  buildLimits,
  repairs,
}: Assignment) {
  return { name, title, files, provided, starter, rules, policy, compiler, buildLimits, ...(repairs && { repairs }) };
}

function programPart({ toolchains, staffFiles, place }: Program): Omit<Program, 'standIns'> {
  return { toolchains, staffFiles, place };
}

/** A student need not install a framework that only hidden tests use. */
function withoutImplied(program: Program): Program {
  const kinds = Object.values(frameworks).flatMap(({ isImplied, kinds }) => (isImplied ? kinds : []));
  const toolchains = program.toolchains.map(({ requires, ...rest }) =>
    requires && !kinds.includes(rest.kind) ? { ...rest, requires } : rest,
  );
  return { ...program, toolchains };
}
