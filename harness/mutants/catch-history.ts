import type { Case } from '../model/assignment.ts';
import type { Mutant } from '../model/mutant.ts';

/** Which cases have caught mutants, and where. It decides only the order of trying, and so no outcome. */
export class CatchHistory {
  readonly #catches: { mutant: Mutant; by: Case }[] = [];

  note(mutant: Mutant, by: Case): void {
    this.#catches.push({ mutant, by });
  }

  /** The likeliest first, a program at a time since each costs a build. Cases that run many times come last of all. */
  order(cases: Case[], { file, line }: Mutant): Case[] {
    const byCase = new Map<string, number>();
    const byProgram = new Map<string, number>();
    for (const { mutant, by } of this.#catches) {
      const nearness = mutant.file === file ? 1 / (1 + Math.abs(mutant.line - line)) : 0.001;
      byCase.set(by.id, (byCase.get(by.id) ?? 0) + nearness);
      byProgram.set(by.program, (byProgram.get(by.program) ?? 0) + nearness);
    }
    const isSlow = ({ test }: Case): number => Number(!('runs' in test) || test.runs.least > 1 || test.sanitize);
    return cases.toSorted(
      (a, b) =>
        isSlow(a) - isSlow(b) ||
        (byProgram.get(b.program) ?? 0) - (byProgram.get(a.program) ?? 0) ||
        (byCase.get(b.id) ?? 0) - (byCase.get(a.id) ?? 0),
    );
  }
}
