import type { Case } from '../model/assignment.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';

export interface CaseMistake {
  /** Without a full stop: the cases are named after it. */
  problem: string;
  /** A further sentence. Findings that differ only in this have one cause, and the first one's is shown. */
  detail?: string;
  fix: string;
  /** By default, the place of the first case. */
  place?: Place;
}

const casesNamed = 5;

/** Gathers what is wrong with cases, so that one cause is reported once. */
export class CaseMistakes {
  readonly #byProblem = new Map<string, { finding: CaseMistake; cases: Case[] }>();

  add(one: Case, finding: CaseMistake): void {
    const entry = this.#byProblem.get(finding.problem) ?? { finding, cases: [] };
    entry.cases.push(one);
    this.#byProblem.set(finding.problem, entry);
  }

  diagnostics(): Diagnostic[] {
    return [...this.#byProblem.values()].map(({ finding: { problem, detail, fix, place }, cases }) => ({
      place: place ?? cases[0]?.place,
      message: `${problem} (${listOf(cases)}).${detail ? ` ${detail}` : ''}`,
      fix,
    }));
  }
}

function listOf(cases: Case[]): string {
  const ids = cases.slice(0, casesNamed).map(({ id }) => id);
  const rest = cases.length - ids.length;
  return `${cases.length === 1 ? 'case' : 'cases'} ${ids.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}
