import { runHashesOf, runLength } from './fingerprints.ts';
import type { Piece } from './tokens.ts';

/** Equal tokens in a row, in a piece of either submission. */
export interface Match {
  pieces: [Piece, Piece];
  starts: [number, number];
  length: number;
}

interface Tiled {
  piece: Piece;
  hashes: number[];
  isTaken: Uint8Array;
}

interface Spot {
  tiled: Tiled;
  at: number;
}

/** Keeps the time linear in code that repeats itself. */
const mostCandidates = 16;

/** Pairs each token with at most one of the other's. Whole functions go first, so that no scrap takes a part of one. */
export function matchesOf(first: Piece[], second: Piece[]): Match[] {
  const [ours, theirs] = [first.map(untiled), second.map(untiled)];
  const matches: Match[] = [];
  for (const least of ['whole', 4 * runLength, 2 * runLength, runLength] as const) {
    const spots = freeSpots(theirs);
    for (const tiled of ours) {
      const wanted = least === 'whole' ? tiled.piece.tokens.length : least;
      for (let at = 0; at + wanted <= tiled.piece.tokens.length; at++) {
        const best = longestFrom({ tiled, at }, spots.get(tiled.hashes[at] ?? -1) ?? []);
        if (!best || best.length < wanted) continue;
        const { spot, length } = best;
        if (least === 'whole' && length < spot.tiled.piece.tokens.length) continue;
        tiled.isTaken.fill(1, at, at + length);
        spot.tiled.isTaken.fill(1, spot.at, spot.at + length);
        matches.push({ pieces: [tiled.piece, spot.tiled.piece], starts: [at, spot.at], length });
      }
    }
  }
  return matches;
}

function untiled(piece: Piece): Tiled {
  return { piece, hashes: runHashesOf(piece.tokens), isTaken: new Uint8Array(piece.tokens.length) };
}

/** Each list is in reverse, so that spots can be dropped from its end as they are taken. */
function freeSpots(all: Tiled[]): Map<number, Spot[]> {
  const spots = new Map<number, Spot[]>();
  for (const tiled of all) {
    for (const [at, hash] of tiled.hashes.entries()) {
      if (!tiled.isTaken[at] && !spots.get(hash)?.push({ tiled, at })) spots.set(hash, [{ tiled, at }]);
    }
  }
  for (const list of spots.values()) list.reverse();
  return spots;
}

/** Of two as long, the one in the file of the same name. */
function longestFrom(from: Spot, spots: Spot[]): { spot: Spot; length: number } | undefined {
  if (from.tiled.isTaken[from.at]) return undefined;
  for (let last = spots.at(-1); last?.tiled.isTaken[last.at]; last = spots.at(-1)) spots.pop();
  const isNamesake = ({ tiled }: Spot): number => Number(tiled.piece.path === from.tiled.piece.path);
  return spots
    .slice(-mostCandidates)
    .map((spot) => ({ spot, length: equalTokens(from, spot) }))
    .sort((a, b) => a.length - b.length || isNamesake(a.spot) - isNamesake(b.spot))
    .at(-1);
}

function equalTokens(a: Spot, b: Spot): number {
  const freeWord = ({ tiled, at }: Spot, step: number): string | undefined =>
    tiled.isTaken[at + step] === 0 ? tiled.piece.tokens[at + step]?.word : undefined;
  let length = 0;
  while (freeWord(a, length) !== undefined && freeWord(a, length) === freeWord(b, length)) length++;
  return length;
}
