import type { Compilation } from '../languages/builder.ts';
import type { CppProgram, Given } from '../languages/c-cpp/syntax/program.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { unsettled } from '../model/evidence.ts';
import type { Rule, RuleEvidence } from '../model/rule.ts';
import { isCppFile, type RuleCheck } from '../model/rule-check.ts';
import type { Submission } from '../model/submission.ts';
import { buildId } from '../store/package-files.ts';
import { breach, evidenceOf, type Outcome } from './breach.ts';
import { findChanges } from './checks/unchanged.ts';
import { checkUpload } from './checks/upload.ts';
import { scopeOf, withMissingFiles } from './rule-scope.ts';
import { SourceFile } from './source-file.ts';

/** One submission's builds, for the rule on warnings. */
export interface Builds {
  /** Digest of all that decides what the compilers say. */
  key: string;
  /** The first line of each compiler's `--version`. */
  versions: Record<string, string>;
  compilations(): Promise<Compilation[]>;
}

/** Checks submissions against one assignment's rules. */
export class RuleChecker {
  private readonly given: Given;
  private readonly rules: { id: string; check: RuleCheck; key: string }[];

  constructor({ rules, title, provided, starter }: Given & Pick<Assignment, 'rules'>) {
    this.given = { title, provided, starter };
    const shared = rules.length > 0 ? digestOf([buildId(), this.given]) : '';
    this.rules = rules.map(({ id, check }: Rule) => ({ id, check, key: digestOf([shared, check]) }));
  }

  /** Evidence in `earlier` that still holds is given back as the same object. `only` has ids of rules. */
  async check(
    submission: Submission,
    builds: Builds,
    earlier: Record<string, RuleEvidence> = {},
    only?: string[],
  ): Promise<Record<string, RuleEvidence>> {
    const rules = this.rules.filter(({ id }) => only?.includes(id) ?? true);
    if (rules.length === 0) return {};
    const { files, origins, copies, studentId, packaging } = submission;
    const upload = digestOf({ files, origins, copies, studentId, packaging });
    const found: [string, RuleEvidence][] = [];
    let program: CppProgram | undefined;
    const open = async (): Promise<CppProgram> => {
      program ??= await this.open(submission);
      return program;
    };
    try {
      for (const { id, check, key: ruleKey } of rules) {
        const key = digestOf([ruleKey, upload, check.kind === 'no-warnings' ? builds.key : '']);
        const known = earlier[id];
        found.push([id, known?.key === key ? known : await this.apply(check, key, submission, builds, open)]);
      }
    } finally {
      program?.free();
    }
    return Object.fromEntries(found);
  }

  private async apply(
    check: RuleCheck,
    key: string,
    submission: Submission,
    builds: Builds,
    open: () => Promise<CppProgram>,
  ): Promise<RuleEvidence> {
    const { paths, missing } = scopeOf(check, Object.keys(submission.files));
    const read = (): SourceFile[] =>
      paths.map((path) => new SourceFile(path, submission.files[path] ?? '', submission.origins[path]));
    const conclude = (outcome: Outcome, under = key): RuleEvidence =>
      evidenceOf(under, withMissingFiles(check, outcome, missing));
    const excuse = check.files.every(({ optional }) => optional) ? ', and none need be' : '';
    const nothingToRead = { breaches: [], notApplicable: `No file that this rule is about was handed in${excuse}.` };

    switch (check.kind) {
      case 'exact-names':
      case 'named':
      case 'real-zip':
      case 'one-copy':
        return conclude(checkUpload(check, read(), submission));
      case 'unchanged':
        return conclude(paths.length > 0 ? { breaches: findChanges(check, read()) } : nothingToRead);
      case 'no-warnings': {
        if (paths.length === 0) return conclude(nothingToRead);
        const [outcome, isSettled] = await warningsIn(read(), builds);
        return conclude(outcome, isSettled ? key : unsettled);
      }
      default: {
        if (!paths.some(isCppFile)) return conclude(nothingToRead);
        const [program, { checkCode }] = await Promise.all([open(), import('./check-code.ts')]);
        const files = paths.flatMap((path) => program.files.filter((file) => file.path === path));
        return conclude({ breaches: checkCode(check, files, program) });
      }
    }
  }

  private async open(submission: Submission): Promise<CppProgram> {
    const [{ CppProgram }, { loadCppParser }] = await Promise.all([
      import('../languages/c-cpp/syntax/program.ts'),
      import('../languages/c-cpp/syntax/parser.ts'),
    ]);
    return new CppProgram(await loadCppParser(), submission, this.given);
  }
}

/** A compiler that could not do its work, or was stopped, may do better next time. */
async function warningsIn(files: SourceFile[], builds: Builds): Promise<[Outcome, isSettled: boolean]> {
  const { findWarnings } = await import('./checks/warnings.ts');
  let compilations: Compilation[];
  try {
    compilations = await builds.compilations();
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    const doubt = `the grader failed: ${messageOf(error).replace(/\.$/, '')}`;
    return [{ breaches: [breach(undefined, undefined, 'There may be warnings.', doubt)] }, false];
  }
  return [
    findWarnings(compilations, files, builds.versions),
    compilations.every(({ ending }) => ending.kind === 'exited'),
  ];
}
