import { isUndecided } from '../../model/evidence.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { CaseResult, Result, VisibleResult } from '../../model/result.ts';
import { capitalise } from '../../text/words.ts';
import { prose } from '../wording.ts';

/** One way of failing, across a class. */
export interface ClassCause {
  key: string;
  /** Of the first suspect case, if there is one. */
  example: CauseExample;
  students: VisibleResult[];
  /** The commonest first. */
  cases: { id: string; students: VisibleResult[] }[];
  /** Those of `cases` that nearly all who ran them fail in this way. */
  suspects: { id: string; students: number; ran: number }[];
  /** For each suspect case, who fails it in this way, and one failure of that very case. */
  suspectFailures: Failing[];
}

interface Failing {
  example: CauseExample;
  students: VisibleResult[];
}

export interface CauseExample {
  student: string;
  failure: CaseResult & { explanation: Explanation };
}

/** A case is suspect when at least `ran` students' programs ran it, and at least `percent` of them fail for one cause. */
export const suspicion = { ran: 10, percent: 80 };

/** Suspect causes come first, and then the commonest. Cases that were skipped or left undecided are no failures. */
export function classCauses(results: VisibleResult[], examples?: CauseExamples): ClassCause[] {
  const groups = new Map<string, Failing & { cases: Map<string, VisibleResult[]> }>();
  const [ran, alike] = [new Map<string, number>(), new Map<string, Failing>()];
  for (const result of results) {
    for (const { id } of result.cases.filter(didRun)) ran.set(id, (ran.get(id) ?? 0) + 1);
    for (const [key, failure] of keyedFailures(result)) {
      const example = { student: result.submission, failure };
      const group = groups.get(key) ?? { example, students: [], cases: new Map<string, VisibleResult[]>() };
      groups.set(key, join(group, example, result));
      const inCase = group.cases.get(failure.id) ?? [];
      inCase.push(result);
      group.cases.set(failure.id, inCase);
      const own = caseKey(failure.id, failure);
      if (didRun(failure)) alike.set(own, join(alike.get(own) ?? { example, students: [] }, example, result));
    }
  }
  const flagged = new Set<string>();
  return [...groups]
    .sort(([, x], [, y]) => y.students.length - x.students.length)
    .map(([key, { example, students, cases }]): ClassCause => {
      const suspects = [...cases.keys()]
        .map((id) => ({
          id,
          students: alike.get(caseKey(id, example.failure))?.students.length ?? 0,
          ran: ran.get(id) ?? 0,
        }))
        .filter((each) => isSuspect(each) && !flagged.has(each.id));
      for (const { id } of suspects) flagged.add(id);
      const counts = [...cases]
        .map(([id, students]) => ({ id, students }))
        .sort((x, y) => y.students.length - x.students.length);
      const suspectFailures = suspects.map(({ id }): Failing => {
        const own = caseKey(id, example.failure);
        const failing = alike.get(own) as Failing;
        return { ...failing, example: examples?.ofCase(own) ?? failing.example };
      });
      const shown = suspectFailures[0]?.example ?? examples?.get(key) ?? example;
      return { key, example: shown, students, cases: counts, suspects, suspectFailures };
    })
    .sort((x, y) => Math.sign(y.suspects.length) - Math.sign(x.suspects.length));
}

function join<Group extends Failing>(group: Group, example: CauseExample, student: VisibleResult): Group {
  if (isClearer(example, group.example)) group.example = example;
  if (group.students.at(-1) !== student) group.students.push(student);
  return group;
}

/** Keeps whole explanations to show, so that a class's results can be held without theirs. */
export class CauseExamples {
  readonly #byCause = new ClearestExamples();
  readonly #byCase = new ClearestExamples();

  /** Takes results in any order. */
  add(result: Result): void {
    const clearest = new Map<string, CauseExample>();
    for (const [key, failure] of keyedFailures(result)) {
      const example = { student: result.submission, failure };
      if (isClearer(example, clearest.get(key))) clearest.set(key, example);
      if (didRun(failure)) this.#byCase.offer(caseKey(failure.id, failure), example);
    }
    for (const [key, example] of clearest) this.#byCause.offer(key, example);
  }

  get(key: string): CauseExample | undefined {
    return this.#byCause.kept.get(key);
  }

  ofCase(key: string): CauseExample | undefined {
    return this.#byCase.kept.get(key);
  }
}

/** Once it holds very many, a key must recur to be kept. */
class ClearestExamples {
  readonly kept = new Map<string, CauseExample>();
  readonly #passedOver = new Set<string>();

  offer(key: string, example: CauseExample): void {
    const kept = this.kept.get(key);
    const room = this.#passedOver.has(key) ? mostExamples : mostExamples / 2;
    if (!kept && this.kept.size >= room) this.#passedOver.add(key);
    // A copy, because a slice of a string keeps the whole of a program's output in memory.
    else if (isClearer(example, kept)) this.kept.set(key, structuredClone(example));
  }
}

const mostExamples = 2000;

/** A student's sentence as staff read it: not in the second person, and without the one input that led to it. */
export function forStaff(sentence: string): string {
  return prose(sentence)
    .replace(/^After you were given (?:(`+).*?\1|an empty line), (.)/, (_, __, initial) => capitalise(initial))
    .replace(/(`+).*?\1|\b([Yy])our /g, (whole, _, y) => (y ? (y === 'Y' ? 'The ' : 'the ') : whole));
}

function isFailure(each: CaseResult): each is CauseExample['failure'] {
  return (
    each.explanation !== undefined &&
    each.verdict !== 'passed' &&
    each.verdict !== 'skipped' &&
    !isUndecided(each.verdict)
  );
}

export function didRun(each: CaseResult): boolean {
  return each.verdict !== 'build-failed' && each.verdict !== 'skipped' && !isUndecided(each.verdict);
}

function isSuspect({ students, ran }: ClassCause['suspects'][0]): boolean {
  return ran >= suspicion.ran && students * 100 >= ran * suspicion.percent;
}

/**
 * A crash, a wrong number or a wrong row of a drawing looks the same whatever the mistake behind it. So students are
 * put together for those only if it first shows in the same case.
 */
export function keyedFailures({ cases }: Result): [string, CauseExample['failure']][] {
  const keys = new Map<string, string>();
  return cases.filter(isFailure).map((failure) => {
    const cause = causeOf(failure);
    const isVague =
      !/^(wrong-format|build-failed|wrong-output):/.test(cause) ||
      /^wrong-output:.*(:number:|:drawing:|<drawing>)/.test(cause);
    // A bare number has no words to go by, so only the same wrong answer is taken for the same mistake.
    const answer = /:number:\d+:[#\s]*$/.test(cause) ? ` ${failure.explanation.summary}` : '';
    if (!keys.has(cause)) keys.set(cause, isVague ? `${failure.id} ${cause}${answer}` : cause);
    return [keys.get(cause) as string, failure];
  });
}

function caseKey(id: string, failure: CauseExample['failure']): string {
  return `${id} ${causeOf(failure)}`;
}

function causeOf({ verdict, explanation }: CauseExample['failure']): string {
  return `${verdict}:${explanation.cause}`;
}

/** The public case that goes wrong soonest. Ties go by id, so the order in which students finish changes nothing. */
function isClearer(one: CauseExample, other: CauseExample | undefined): boolean {
  if (!other) return true;
  const depth = ({ failure }: CauseExample): number =>
    failure.explanation.excerpt?.line ?? failure.explanation.excerpt?.folded ?? 0;
  const lead = Number(one.failure.hidden) - Number(other.failure.hidden) || depth(one) - depth(other);
  return lead < 0 || (lead === 0 && one.student < other.student);
}
