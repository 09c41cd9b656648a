import { clocksOf, functionName, spaceLimitsOf } from '../case-kinds/io/write.ts';
import { builderOf } from '../languages/languages.ts';
import type { Assignment, Criterion, Program } from '../model/assignment.ts';
import { Fraction } from '../model/fraction.ts';
import { defaultBuildLimits, noLimits } from '../model/limits.ts';
import { type Deadline, defaultPolicy } from '../model/policy.ts';
import type { FileSet } from '../model/text.ts';
import { writtenRule } from '../rules/write-rules.ts';
import { unless, yamlOf } from '../yaml/write-yaml.ts';
import { caseFilesOf, writtenGenerator } from './write-cases.ts';

/** The loader's inverse: the files of cases/<name>/ that load as this assignment, transcripts and code aside. */
export function assignmentFiles(assignment: Assignment): FileSet {
  const { starter, solution, provided, programs } = assignment;
  const providedFiles = Object.entries(provided).map(([path, text]) => [
    starter[path] === text ? `starter/${path}` : path,
    text,
  ]);
  return {
    ...under('starter', starter),
    ...under('solution', solution),
    ...Object.fromEntries(providedFiles),
    ...Object.assign({}, ...Object.values(programs).map(({ staffFiles }) => staffFiles)),
    ...caseFilesOf(assignment),
    'assignment.yaml': yamlOf(
      writtenAssignment(
        assignment,
        providedFiles.map(([path]) => path as string),
      ),
    ),
  };
}

export function under<Content>(folder: string, files: Record<string, Content>): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

function writtenAssignment(assignment: Assignment, provided: string[]): object {
  const { title, files, programs, rules, rubric, policy, hiddenCases, compiler, buildLimits, withheld } = assignment;
  return {
    title,
    total: Fraction.sum(rubric.filter(({ bonus }) => !bonus).map(({ points }) => points)).toDecimal(),
    // The loader adds a provided file to these where a rule looks at the student's copy.
    files: files
      .filter(({ path }) => !Object.hasOwn(assignment.provided, path))
      .map((file) => (file.match || file.optional ? file : file.path)),
    provided: unless([], provided),
    compiler,
    buildLimits: { ...clocksOf(buildLimits), ...spaceLimitsOf(buildLimits, defaultBuildLimits) },
    programs: Object.fromEntries(
      Object.entries(programs).map(([name, program]) => [name, writtenProgram(name, program, assignment)]),
    ),
    generators:
      assignment.generators &&
      Object.fromEntries(
        Object.entries(assignment.generators).map(([name, each]) => [name, writtenGenerator(each, assignment.name)]),
      ),
    rules: unless(
      [],
      rules.map((rule) => writtenRule(rule, assignment)),
    ),
    repairs: assignment.repairs,
    rubric: rubric.map(writtenCriterion),
    hiddenCases: unless({ show: 'verdict' }, hiddenCases),
    timeZone: policy.timeZone,
    deadline: policy.deadline && writtenDeadline(policy.deadline),
    attempts: unless(defaultPolicy.attempts, policy.attempts),
    secondBox: unless(defaultPolicy.secondBox, policy.secondBox),
    withheld: withheld && {
      weights: unless({}, withheld.weights),
      neededBy: unless([], withheld.neededBy),
      standIns: unless({}, withheld.standIns),
    },
  };
}

function writtenProgram(name: string, program: Program, assignment: Assignment): object {
  const { toolchains, staffFiles, standIns, reference } = program;
  const builds = toolchains.map((each) => ({
    when: each.when,
    ...builderOf(each).write(each),
    limits: each.limits && { ...clocksOf(each.limits), ...spaceLimitsOf(each.limits, noLimits) },
  }));
  // A time limit that stood in a case would be that case's own, and never shortened.
  const [inherited] = assignment.cases.flatMap(({ program, test }) =>
    program === name && 'limits' in test && !test.ownTimeLimit ? test.limits : [],
  );
  return {
    ...(toolchains.some(({ when, limits }) => when || limits) ? { toolchains: builds } : builds[0]),
    staffFiles: unless([], Object.keys(staffFiles)),
    standIns: unless([], Object.keys(standIns)),
    reference: reference?.kind === 'function' ? functionName(reference, `reference/${assignment.name}`) : undefined,
    limits: inherited && clocksOf(inherited),
  };
}

function writtenCriterion(criterion: Criterion): object {
  const { id, title, points, cases, rules, manual, bonus, scoring, whiteSpace, wording, needs } = criterion;
  return {
    id,
    title,
    points,
    manual: unless(false, manual),
    bonus: unless(false, bonus),
    scoring: unless('proportional', scoring),
    whiteSpace: unless('counts', whiteSpace),
    wording,
    needs,
    cases: unless([], cases),
    rules: unless([], rules),
  };
}

function writtenDeadline({ due, graceMs, perDay, lastDay }: Deadline): object {
  return { due, grace: unless('0ms', `${graceMs}ms`), late: perDay ? { ...perDay, days: lastDay } : 'refuse' };
}
