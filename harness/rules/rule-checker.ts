import type { Handout } from '../languages/code.ts';
import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';
import { SourceFile } from '../languages/source-file.ts';
import type { Assignment } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import { unsettled } from '../model/evidence.ts';
import type { Rule, RuleCheck, RuleEvidence } from '../model/rule.ts';
import type { Submission } from '../model/submission.ts';
import { buildId } from '../store/package-files.ts';
import { openCode } from './open-code.ts';
import { evidenceOf } from './rule-evidence.ts';
import type { Builds, RuleOutcome, RuleWork } from './rule-kind.ts';
import { scopeOf, withMissingFiles } from './rule-scope.ts';
import { holdingOf, languagesServing, ruleKindOf } from './rules.ts';

export type { Builds };

type Opened = Map<Language, RuleWork['code']>;

/** Checks submissions against one assignment's rules. */
export class RuleChecker {
  private readonly handout: Handout;
  private readonly rules: { id: string; check: RuleCheck; key: string }[];

  constructor({ rules, title, provided, starter }: Handout & Pick<Assignment, 'rules'>) {
    this.handout = { title, provided, starter };
    const shared = rules.length > 0 ? digestOf([buildId(), this.handout]) : '';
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
    const opened: Opened = new Map();
    try {
      for (const { id, check, key: ruleKey } of rules) {
        const key = digestOf([ruleKey, upload, ruleKindOf(check).builds ? builds.key : '']);
        const known = earlier[id];
        if (known?.key === key) {
          found.push([id, known]);
          continue;
        }
        const { paths, missing } = scopeOf(check, Object.keys(files));
        const outcome = await apply(check, paths, { submission, builds, handout: this.handout }, opened);
        found.push([id, evidenceOf(outcome.isUnsettled ? unsettled : key, withMissingFiles(check, outcome, missing))]);
      }
    } finally {
      for (const code of opened.values()) code.free();
    }
    return Object.fromEntries(found);
  }
}

async function apply(
  check: RuleCheck,
  paths: string[],
  work: Omit<RuleWork, 'files' | 'code'>,
  opened: Opened,
): Promise<RuleOutcome> {
  const kind = ruleKindOf(check);
  const { submission, handout } = work;
  const outcomes: RuleOutcome[] = [];
  const run = async (files: SourceFile[], code?: RuleWork['code']): Promise<void> => {
    const result = await kind.check(check, { ...work, files, code } as RuleWork);
    outcomes.push(Array.isArray(result) ? { breaches: result } : result);
  };
  if (!kind.asks && (kind.readsUpload || paths.length > 0)) {
    await run(paths.map((path) => new SourceFile(path, submission.files[path] ?? '', submission.origins[path])));
  }
  for (const language of languagesServing(kind)) {
    if (!paths.some((path) => languageOf(path) === language)) continue;
    const code = opened.get(language) ?? (await openCode(language, { ...submission, handout }));
    opened.set(language, code);
    const files = paths.flatMap((path) => code.files.filter((file) => file.path === path));
    await run(files, code);
  }
  const met = holdingOf(check) === 'in-any-file' && outcomes.find(({ breaches }) => breaches.length === 0);
  if (outcomes[0]) return met || { ...outcomes[0], breaches: outcomes.flatMap(({ breaches }) => breaches) };
  const excuse = check.files.every(({ optional }) => optional) ? ', and none need be' : '';
  return { breaches: [], notApplicable: `No file that this rule is about was handed in${excuse}.` };
}
