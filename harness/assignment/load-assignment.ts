import { limitsOf } from '../case-kinds/settings.ts';
import type { Assignment } from '../model/assignment.ts';
import { defaultBuildLimits } from '../model/limits.ts';
import { readRules } from '../rules/read-rules.ts';
import { reportUnservedRules } from '../rules/unserved-rules.ts';
import { Folder } from '../yaml/folder.ts';
import { withAllMistakes } from '../yaml/mistakes.ts';
import { salvageYaml } from '../yaml/read-yaml.ts';
import { assignmentSchema } from './assignment-schema.ts';
import { readBuildTree } from './build-tree.ts';
import { readBundleSettings } from './bundle-settings.ts';
import { readCaseFiles } from './case-files.ts';
import { readCases } from './cases.ts';
import { confirmAssignment } from './course.ts';
import { readGenerators } from './generators.ts';
import { readHiddenCases } from './hidden-cases.ts';
import { readPolicy } from './policy.ts';
import { buildChoices, type DescribeProgram, readProgram } from './programs.ts';
import { readRepairs } from './repairs.ts';
import { readRubric } from './rubric.ts';
import { addFrameworks } from './suite-cases.ts';

/** Reads cases/<name>/, or throws one `DiagnosticError` with every mistake in every file. */
export async function loadAssignment(course: string, name: string): Promise<Assignment> {
  await confirmAssignment(course, name);
  return withAllMistakes((report) => {
    const folder = new Folder(course, `cases/${name}`, report);
    const written = salvageYaml(course, `${folder.path}/assignment.yaml`, { schema: assignmentSchema }, report);
    const caseList = readCaseFiles(folder, report);
    if (!written) return void readCases(caseList, written, () => ({ wanted: [] }), folder, report);

    const tree = readBuildTree(written, folder, report);
    const references = new Folder(course, `reference/${name}`, report);
    const programs = new Map(
      (written.programs ?? []).map((one) => [one.name, readProgram(one, tree, folder, references, report)]),
    );
    const known = new Map<string | undefined, boolean>();
    const isCalled = (name: string | undefined): boolean => {
      const isOwn = ({ written: one, file }: (typeof caseList.cases)[number]): boolean =>
        !one.generate && !file.suite && !('compile' in one) && (one.program ?? file.program ?? name) === name;
      if (!known.has(name)) {
        const own = caseList.cases.filter(isOwn);
        known.set(name, own.length > 0 && own.every(({ written }) => 'calls' in written));
      }
      return known.get(name) as boolean;
    };
    const describe: DescribeProgram = (name) => {
      const own = written.programs?.find((each) => each.name === name)?.value;
      const lacksReference = !own?.reference && !own?.origin.doubts('reference');
      // A bundle has transcripts without their reference, and was checked when it had one.
      const program =
        name === undefined || written.withheld
          ? undefined
          : { name, toolchains: programs.get(name)?.toolchains ?? [], lacksReference };
      return { program, wanted: tree.files.map(({ path }) => path), isCalled: isCalled(name) };
    };
    const cases = readCases(caseList, written, describe, folder, report);
    addFrameworks(programs, cases);
    if (programs.size === 0 && !written.withheld && !written.origin.doubts('programs')) {
      report(written.origin.place('programs'), 'There is no program.', `Add one, with ${buildChoices}.`);
    }
    const rules = readRules(
      written.rules,
      { ...tree, toolchains: [...programs.values()].flatMap((each) => each.toolchains) },
      folder,
      report,
    );
    const policy = readPolicy(course, written, report);
    const assignment: Assignment = {
      name,
      title: written.title || name,
      files: tree.files,
      provided: tree.provided,
      starter: folder.sources('starter/'),
      solution: folder.sources('solution/'),
      programs: Object.fromEntries(programs),
      cases,
      ...(written.generators?.length && { generators: readGenerators(written, describe, folder, references, report) }),
      rules,
      ...readRepairs(written, tree, report),
      policy,
      rubric: readRubric(written, caseList, cases, rules, report),
      hiddenCases: readHiddenCases(written, policy, report),
      ...(written.compiler && { compiler: written.compiler }),
      buildLimits: limitsOf(written.buildLimits ?? {}, defaultBuildLimits),
      ...readBundleSettings(written),
    };
    // A bundle may lack some programs, and was checked when it had them.
    if (!written.withheld && !written.origin.doubts('files', 'programs'))
      reportUnservedRules(assignment, written.rules ?? [], report);
    return assignment;
  });
}
