import { RollingHash, TokenHash, WinnowFilter } from '@dodona/dolos-core';
import type { CodeToken } from './tokens.ts';

/** The fewest tokens in a row that make a match: about two short statements. */
export const runLength = 16;
/** Of this many runs in a row, at least one is kept as a fingerprint. */
const windowSize = 4;

const winnow = new WinnowFilter(runLength, windowSize);
const hasher = new TokenHash();

/** A sample of the runs' hashes, chosen so that equal code gives an equal sample. */
export function fingerprintsOf(tokens: CodeToken[]): number[] {
  return winnow.fingerprints(tokens.map(({ word }) => word)).map(({ hash }) => hash);
}

/** The hash of every run, by the position of its first token. */
export function runHashesOf(tokens: CodeToken[]): number[] {
  const rolling = new RollingHash(runLength);
  return tokens.map(({ word }) => rolling.nextHash(hasher.hashToken(word))).slice(runLength - 1);
}
