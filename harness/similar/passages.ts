import type { LineRange, MarkedLine, PairSide, Passage, PassageRows } from '../model/similarity.ts';
import type { ClassIndex } from './class-index.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { type Match, matchesOf } from './matches.ts';
import type { CodeToken, Piece } from './tokens.ts';

export interface LaidOutPassage {
  /** Its files are named by their paths in the build tree. */
  passage: Passage;
  rows(): PassageRows;
}

/** Matches between the same two pieces, in order on both sides. */
type Chain = [Match, ...Match[]];

/** Matches with no more than this many tokens between them are shown as one passage. */
const widestGap = 40;

/** Where two submissions match, the most telling passage first. */
export function passagesOf(first: Piece[], second: Piece[], index: ClassIndex): LaidOutPassage[] {
  const order = new Map(first.map((piece, at) => [piece, at]));
  const placeOf = ({ pieces }: Match): number => order.get(pieces[0]) ?? 0;
  const chains: Chain[] = [];
  for (const match of matchesOf(first, second).sort((a, b) => placeOf(a) - placeOf(b) || a.starts[0] - b.starts[0])) {
    const chain = chains.at(-1);
    if (chain && follows(match, chain.at(-1) as Match)) chain.push(match);
    else chains.push([match]);
  }
  const worth = ({ passage }: LaidOutPassage): number => passage.tokens * (index.weightOf(passage.foundIn) + 0.001);
  return chains
    .map((chain) => ({ passage: passageOf(chain, index), rows: () => rowsOf(chain) }))
    .sort((a, b) => worth(b) - worth(a));
}

function follows(match: Match, before: Match): boolean {
  return ([0, 1] as const).every((side) => {
    const gap = match.starts[side] - before.starts[side] - before.length;
    return match.pieces[side] === before.pieces[side] && gap >= 0 && gap <= widestGap;
  });
}

function passageOf(chain: Chain, index: ClassIndex): Passage {
  const counts = chain
    .flatMap((match) => fingerprintsOf(tokensOf([match], 0)))
    .map((hash) => Math.max(2, index.holdersOf(hash).length))
    .sort((a, b) => a - b);
  return {
    places: [linesOf(chain, 0), linesOf(chain, 1)],
    tokens: chain.reduce((sum, { length }) => sum + length, 0),
    foundIn: counts[counts.length >> 1] ?? 2,
  };
}

function tokensOf(chain: Chain, side: PairSide): CodeToken[] {
  return chain.flatMap(({ pieces, starts, length }) => pieces[side].tokens.slice(starts[side], starts[side] + length));
}

function linesOf(chain: Chain, side: PairSide): LineRange {
  const tokens = tokensOf(chain, side);
  return { file: chain[0].pieces[side].path, firstLine: tokens[0]?.line ?? 1, lastLine: tokens.at(-1)?.line ?? 1 };
}

/** Lines that start with matching tokens stand level, however the two are laid out. */
function rowsOf(chain: Chain): PassageRows {
  const [left, right] = [linesOf(chain, 0), linesOf(chain, 1)];
  const matchSigns = [marksOf(chain, 0), marksOf(chain, 1)] as const;
  const next: [number, number] = [left.firstLine, right.firstLine];
  const rows: PassageRows = [];
  const fillBefore = (ends: [number, number]): void => {
    const take = (side: PairSide): MarkedLine | undefined =>
      next[side] < ends[side] ? { line: next[side], match: matchSigns[side].get(next[side]++) } : undefined;
    while (next[0] < ends[0] || next[1] < ends[1]) rows.push([take(0), take(1)]);
  };
  const others = tokensOf(chain, 1);
  let before = { line: left.firstLine, other: right.firstLine };
  for (const [at, { line }] of tokensOf(chain, 0).entries()) {
    const other = (others[at] as CodeToken).line;
    if (line > before.line && other > before.other) fillBefore([line, other]);
    before = { line, other };
  }
  fillBefore([left.lastLine + 1, right.lastLine + 1]);
  return rows;
}

function marksOf(chain: Chain, side: PairSide): Map<number, MarkedLine['match']> {
  const matched = new Set(tokensOf(chain, side));
  const matchSigns = new Map<number, MarkedLine['match']>();
  for (const token of chain[0].pieces[side].tokens) {
    const mark = matched.has(token) ? 'whole' : 'none';
    matchSigns.set(token.line, (matchSigns.get(token.line) ?? mark) === mark ? mark : 'part');
  }
  return matchSigns;
}
