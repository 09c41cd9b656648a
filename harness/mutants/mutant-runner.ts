import type { Examination } from '../grading/examination.ts';
import type { LocalExaminer } from '../grading/local-examiner.ts';
import type { Case } from '../model/assignment.ts';
import { digestOf } from '../model/digest.ts';
import type { CaseEvidence, Evidence, Judgement } from '../model/evidence.ts';
import { shortestCpuMs } from '../model/limits.ts';
import type { Planted } from '../model/mutant.ts';
import type { Submission } from '../model/submission.ts';
import { pointsLost } from '../score/points-lost.ts';
import { CatchHistory } from './catch-history.ts';
import { stakesOf } from './stakes.ts';

export type Fate =
  | { kind: 'unbuilt' | 'caught' }
  | { kind: 'ungraded'; fault: string }
  /** `programs` are those that the mistake is part of. */
  | { kind: 'survived'; programs: string[]; undecided: string[] };

/** A mutant that takes this many times the solution's CPU time is taken to loop for ever. */
const patience = 20;

/** Takes mutants through the cases, each only as far as the first that costs it points. */
export class MutantRunner {
  readonly #solution: { builds: Examination['builds']; evidence: Evidence };
  readonly #history = new CatchHistory();
  readonly #costsPoints: (id: string, judgement: Judgement) => boolean;
  readonly #caseKeys: Map<string, string>;

  constructor(
    private readonly examiner: LocalExaminer,
    solution: Submission,
    evidence: Evidence,
  ) {
    const { assignment, expected } = examiner.shared.plan;
    this.#solution = { builds: examiner.begin(solution).builds, evidence };
    this.#costsPoints = stakesOf(assignment);
    this.#caseKeys = new Map(
      assignment.cases.map(({ id, program, test }) => [id, digestOf([program, test, expected[id] ?? null])]),
    );
  }

  async run({ mutant, submission }: Planted): Promise<Fate> {
    const { plan, settings, key: runKey } = this.examiner.shared;
    const examination = this.examiner.begin(submission);
    const { builds } = examination;
    const key = digestOf(['mutant', runKey, [...builds].map(([name, build]) => [name, build.key]), submission.files]);
    const known = (await settings.cache.get<Record<string, Judgement>>(key)) ?? {};
    const knownBefore = Object.keys(known).length;
    const keyOf = ({ id }: Case): string => this.#caseKeys.get(id) as string;
    const cases = this.#history.order(
      plan.assignment.cases.filter((each) => this.#affects(builds, each)),
      mutant,
    );
    const undecided: string[] = [];
    try {
      for (const each of [...cases.filter((one) => known[keyOf(one)]), ...cases.filter((one) => !known[keyOf(one)])]) {
        let judgement = known[keyOf(each)];
        if (!judgement) {
          const found = (await examination.examine([this.#hastened(each)], { locatesCrashes: false }))[
            each.id
          ] as CaseEvidence;
          if (found.verdict === 'ungraded') return { kind: 'ungraded', fault: found.explanation?.summary ?? '' };
          judgement = known[keyOf(each)] = { verdict: found.verdict, slip: found.slip };
        }
        const { verdict } = judgement;
        if (verdict === 'build-failed' && each.test.kind !== 'compile') return { kind: 'unbuilt' };
        if (verdict === 'unsure') undecided.push(each.id);
        if (!this.#costsPoints(each.id, judgement)) continue;
        this.#history.note(mutant, each);
        return { kind: 'caught' };
      }
      const programs = [...builds].filter(([name, build]) => build.key !== this.#solution.builds.get(name)?.key);
      return { kind: 'survived', programs: programs.map(([name]) => name), undecided: undecided.sort() };
    } finally {
      await examination.close();
      if (Object.keys(known).length > knownBefore) await settings.cache.put(key, known);
    }
  }

  /** The points that a mutant loses in all its cases. */
  async cost({ submission }: Planted): Promise<number> {
    const { assignment } = this.examiner.shared.plan;
    const examination = this.examiner.begin(submission);
    const cases = assignment.cases.filter((each) => this.#affects(examination.builds, each));
    const found = await examination
      .examine(
        cases.map((each) => this.#hastened(each)),
        { locatesCrashes: false },
      )
      .finally(() => examination.close());
    return pointsLost(assignment, found);
  }

  /** Not where the program lacks the file, or has a stand-in for it. */
  #affects(builds: Examination['builds'], { program, test }: Case): boolean {
    const [own, solution] = [builds, this.#solution.builds].map((each) => {
      const build = each.get(program);
      return test.kind === 'compile' ? digestOf(build?.snippets?.inputs(test.code) ?? null) : build?.key;
    });
    return own !== solution;
  }

  #hastened(each: Case): Case {
    const { test, id } = each;
    const usage = this.#solution.evidence.cases[id]?.usage;
    if (!('sanitize' in test) || test.ownTimeLimit || test.sanitize || !usage) return each;
    const enough = Math.max(shortestCpuMs, Math.ceil(patience * (usage.cpuMs ?? usage.wallMs)));
    return { ...each, test: { ...test, limits: { ...test.limits, cpuMs: Math.min(test.limits.cpuMs, enough) } } };
  }
}
