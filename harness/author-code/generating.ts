// Runs in the host. Every answer follows from the question alone: what is kept between questions only saves time.
import { createHash } from 'node:crypto';
import type { Arbitrary, Random, Value } from 'fast-check';
import { Misuse } from '../author-api/misuse.ts';
import type { Stimulus } from '../model/hunt.ts';
import { isInSteps, lengthOf, stimulusOf } from './generated-value.ts';
import type { Draft, Generation, Pick, Simpler } from './host-protocol.ts';
import { fastCheck } from './hosted-module.ts';

/** A generated value, and as many of its simpler forms as have been asked for. */
interface Node {
  arbitrary: Arbitrary<unknown>;
  value: Value<unknown>;
  children: Value<unknown>[];
  rest?: Iterator<Value<unknown>>;
}

const nodesKept = 64;
const nodes = new Map<string, Node>();

/** `owner` tells this generator from every other, and `load` evaluates its module afresh. */
export function generate(owner: string, load: () => unknown, job: Generation): (Draft | null)[] | Simpler {
  const nodeAt = ({ stream, index, path }: Pick): Node => {
    const keyOf = (depth: number): string => JSON.stringify([owner, stream, index, path.slice(0, depth)]);
    let depth = path.length;
    while (depth > 0 && !nodes.has(keyOf(depth))) depth--;
    let node = nodes.get(keyOf(depth)) ?? root(arbitraryOf(load()), stream, index);
    for (const place of path.slice(depth)) {
      node = { arbitrary: node.arbitrary, value: childOf(node, place) as Value<unknown>, children: [] };
    }
    nodes.delete(keyOf(path.length));
    nodes.set(keyOf(path.length), node);
    if (nodes.size > nodesKept) nodes.delete(nodes.keys().next().value as string);
    return node;
  };
  if (job.kind === 'simpler') return simpler(nodeAt(job.pick), job.pick, job.from, job.most);
  return job.picks.map((pick) => draftOf(nodeAt(pick).value.value, pick));
}

function arbitraryOf(exported: unknown): Arbitrary<unknown> {
  const { generate, shrink } = (exported ?? {}) as Partial<Arbitrary<unknown>>;
  if (typeof generate === 'function' && typeof shrink === 'function') return exported as Arbitrary<unknown>;
  const fix = "Export what a function of `fc` returns, such as `fc.integer()`, after `import { fc } from 'gradecase'`.";
  throw new Misuse('The export is not a fast-check arbitrary.', fix);
}

function root(arbitrary: Arbitrary<unknown>, stream: string, index: number): Node {
  const fc = fastCheck();
  // One input in four leans towards small values and the ends of ranges.
  const bias = index % 4 === 3 ? 2 : undefined;
  // `fc.sample` would drop the context that shrinking needs.
  class Whole extends fc.Arbitrary<Value<unknown>> {
    generate = (random: Random) => new fc.Value(arbitrary.generate(random, bias), undefined);
    canShrinkWithoutContext = (_value: unknown): _value is Value<unknown> => false;
    shrink = () => fc.Stream.nil<Value<Value<unknown>>>();
  }
  const seed = createHash('sha256').update(`${stream} ${index}`).digest().readInt32LE();
  const [value] = fc.sample(new Whole(), { seed, numRuns: 1 }) as [Value<unknown>];
  return { arbitrary, value, children: [] };
}

function childOf(node: Node, place: number): Value<unknown> | undefined {
  node.rest ??= node.arbitrary.shrink(node.value.value_, node.value.context)[Symbol.iterator]();
  while (node.children.length <= place) {
    const next = node.rest.next();
    if (next.done) break;
    node.children.push(next.value);
  }
  return node.children[place];
}

function draftOf(value: unknown, pick: Pick): Draft | null {
  if (!isInSteps(value)) return { pick, stimulus: stimulusOf(value) };
  const kept = pick.kept ?? [...value.steps.keys()];
  const input = value.inputFor(kept.map((at) => value.steps[at]));
  return input === undefined ? null : { pick: { ...pick, kept }, stimulus: stimulusOf(input) };
}

/** The first of fast-check's simpler forms, from `from` on, that still has the steps which were kept. */
function simpler(node: Node, pick: Pick, from: number, most: number): Simpler {
  const parent = node.value.value;
  const now = draftOf(parent, pick)?.stimulus as Stimulus;
  for (let place = from; place < from + most; place++) {
    const next = childOf(node, place);
    if (!next) return { next: place };
    const child = next.value;
    const [before, after] = [stepsOf(parent), stepsOf(child)];
    const kept = pick.kept && (after.length === before.length ? pick.kept : matching(pick.kept, before, after));
    if (pick.kept && !kept) continue;
    const draft = draftOf(child, { ...pick, path: [...pick.path, place], kept });
    if (!draft || (draft.pick.kept?.length ?? 0) > (pick.kept?.length ?? 0)) continue;
    if (lengthOf(draft.stimulus) > lengthOf(now)) continue;
    // To be rid of steps that are not in use leaves fewer forms to go through.
    const isSame = JSON.stringify(draft.stimulus) === JSON.stringify(now);
    if (!isSame || after.length < before.length) return { draft, next: place + 1 };
  }
  return { next: from + most };
}

function stepsOf(value: unknown): readonly unknown[] {
  return isInSteps(value) ? value.steps : [];
}

/** Where the kept steps of one list are in another, if they all are. */
function matching(kept: number[], before: readonly unknown[], after: readonly unknown[]): number[] | undefined {
  const { stringify } = fastCheck();
  const wanted = kept.map((at) => stringify(before[at]));
  const found: number[] = [];
  for (let at = 0; at < after.length && found.length < wanted.length; at++) {
    if (stringify(after[at]) === wanted[found.length]) found.push(at);
  }
  return found.length === wanted.length ? found : undefined;
}
