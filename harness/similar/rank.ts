import type { ClassIndex } from './class-index.ts';

export interface RankedPair {
  /** Numbers in the index, the lower first. */
  members: [number, number];
  /** A percentage, not yet rounded. */
  likeness: number;
  /** The weight of the fingerprints that both have. */
  shared: number;
}

/** The shared weight, about 120 tokens, below which a likeness is scaled down. Short programs are alike by chance. */
export const fullEvidence = 40;
/** A pair is kept if either is among this many closest to the other, which bounds the memory. */
const closestKept = 3;
/** Beyond this many linked submissions, a pair that links no more is dropped, or one ring would fill the list. */
const largestFullRing = 4;

/** Most alike first. The submissions from `currentCount` on are of earlier years, and are not paired with each other. */
export function rank(index: ClassIndex, currentCount: number): { pairs: RankedPair[]; typicalLikeness: number } {
  const { submissions } = index;
  const sizes = submissions.map((hashes) =>
    hashes.reduce((sum, hash) => sum + index.weightOf(index.holdersOf(hash).length), 0),
  );
  const closest = submissions.map((): RankedPair[] => []);
  const pairsByPercent = new Array<number>(101).fill(0);
  for (let first = 0; first < currentCount; first++) {
    const weights = sharedWithLater(index, first);
    for (let second = first + 1; second < submissions.length; second++) {
      const shared = weights[second] ?? 0;
      const likeness = likenessOf(shared, (sizes[first] ?? 0) + (sizes[second] ?? 0));
      (pairsByPercent[Math.floor(likeness)] as number)++;
      if (likeness < 1) continue;
      const pair: RankedPair = { members: [first, second], likeness, shared };
      for (const member of pair.members) keepIfClose(closest[member] as RankedPair[], pair);
    }
  }
  const pairs = withThinRings([...new Set(closest.flat())].sort(mostAlikeFirst));
  return { pairs, typicalLikeness: medianOf(pairsByPercent) };
}

function withThinRings(pairs: RankedPair[]): RankedPair[] {
  const rings = new Map<number, number[]>();
  return pairs.filter(({ members: [first, second] }) => {
    const [one, other] = [rings.get(first) ?? [first], rings.get(second) ?? [second]];
    if (one === other) return one.length <= largestFullRing;
    const joined = [...one, ...other];
    for (const member of joined) rings.set(member, joined);
    return true;
  });
}

function likenessOf(shared: number, bothSizes: number): number {
  const share = shared && ((2 * shared) / bothSizes) * Math.min(1, shared / fullEvidence);
  // Rounded, so that the order in which weights were added cannot turn 100 into 99.
  return Math.round(share * 1e8) / 1e6;
}

function sharedWithLater(index: ClassIndex, first: number): Float64Array {
  const weights = new Float64Array(index.submissions.length);
  for (const hash of index.submissions[first] ?? []) {
    const holders = index.holdersOf(hash);
    const weight = index.weightOf(holders.length);
    if (weight === 0) continue;
    for (let at = holders.length - 1; holders[at] !== first; at--) (weights[holders[at] as number] as number) += weight;
  }
  return weights;
}

function keepIfClose(kept: RankedPair[], pair: RankedPair): void {
  const last = kept[closestKept - 1];
  if (last && mostAlikeFirst(pair, last) > 0) return;
  kept.push(pair);
  kept.sort(mostAlikeFirst).splice(closestKept);
}

function mostAlikeFirst(a: RankedPair, b: RankedPair): number {
  return b.likeness - a.likeness || b.shared - a.shared || a.members[0] - b.members[0] || a.members[1] - b.members[1];
}

function medianOf(counts: number[]): number {
  let left = counts.reduce((sum, count) => sum + count) / 2;
  return counts.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
}
