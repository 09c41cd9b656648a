import { grouped } from '../model/grouped.ts';
import { fullEvidence, type RankedPair } from './rank.ts';

/** The likeness, as a percentage, at which a pair joins a cluster. */
export const linking = 70;
const smallest = 3;

export interface RankedCluster {
  /** Numbers in the index, in rising order. */
  members: number[];
  /** The largest set of members that have the very same fingerprints. */
  same: number[];
}

/**
 * Submissions that are linked by close pairs or are the same, the largest cluster first. Sameness takes no account of
 * how common the code is: a program that half the class hands in weighs nothing in a pair.
 */
export function clustersOf(submissions: Uint32Array[], pairs: RankedPair[], currentCount: number): RankedCluster[] {
  const long = [...submissions.keys()].filter((at) => (submissions[at]?.length ?? 0) >= fullEvidence);
  const copies = [...grouped(long, (at) => `${submissions[at]?.toSorted()}`).values()];
  const clusters = new Map<number, number[]>();
  for (const linked of [
    ...copies,
    ...pairs.filter(({ likeness }) => likeness >= linking).map(({ members }) => members),
  ]) {
    const joined = [...new Set(linked.flatMap((member) => clusters.get(member) ?? member))].sort((x, y) => x - y);
    for (const member of joined) clusters.set(member, joined);
  }
  copies.sort((x, y) => y.length - x.length);
  return [...new Set(clusters.values())]
    .filter((members) => members.length >= smallest && members.some((member) => member < currentCount))
    .map((members) => ({ members, same: copies.find((each) => each.length > 1 && members.includes(each[0])) ?? [] }))
    .sort((x, y) => y.members.length - x.members.length);
}
