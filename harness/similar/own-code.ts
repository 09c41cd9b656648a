import type { FileSet } from '../model/text.ts';
import { runHashesOf, runLength } from './fingerprints.ts';
import { type CodeToken, codePiecesOf, type Piece } from './tokens.ts';

export interface OwnCode {
  pieces: Piece[];
  /** Paths that did not fit within `mostCharacters`. */
  tooLong: string[];
}

/** Of one submission. It bounds time and memory, whatever is handed in. */
export const mostCharacters = 300_000;

/** What is left of a submission without the code that everybody was given, wherever that was moved or pasted. */
export async function ownCodeOf(files: FileSet, given: Set<number>): Promise<OwnCode> {
  const own: OwnCode = { pieces: [], tooLong: [] };
  let room = mostCharacters;
  // Shortest first, so that one huge file does not push out the rest.
  for (const [path, content] of Object.entries(files).sort(([, a], [, b]) => a.length - b.length)) {
    room -= content.length;
    if (room < 0) own.tooLong.push(path);
    for (const piece of room < 0 ? [] : await codePiecesOf(path, content)) {
      const tokens = without(given, piece.tokens);
      if (tokens.length >= runLength) own.pieces.push({ path, tokens });
    }
  }
  return own;
}

/** The hashes of all the runs in starter and provided files. */
export async function givenRuns(fileSets: FileSet[]): Promise<Set<number>> {
  const given = new Set<number>();
  for (const [path, content] of fileSets.flatMap((files) => Object.entries(files))) {
    for (const { tokens } of await codePiecesOf(path, content)) for (const hash of runHashesOf(tokens)) given.add(hash);
  }
  return given;
}

function without(given: Set<number>, tokens: CodeToken[]): CodeToken[] {
  const hashes = runHashesOf(tokens);
  let givenUntil = 0;
  return tokens.filter((_, at) => {
    if (given.has(hashes[at] ?? -1)) givenUntil = at + runLength;
    return at >= givenUntil;
  });
}
