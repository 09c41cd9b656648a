import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { nearestSyntax } from '../languages/languages.ts';
import type { Author } from '../model/similarity.ts';
import type { Candidate } from './candidates.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { mostCharacters, ownCodeOf } from './own-code.ts';
import { authorLabel } from './wording.ts';

/** All that is kept of a submission. Those that rank high are read again. */
export interface Fingerprinted extends Candidate {
  fingerprints: Uint32Array;
}

export interface ReadingOptions {
  signal?: AbortSignal;
  onProgress?(progress: { done: number; total: number }): void;
}

const remarks = {
  refused: 'Not compared, since the upload cannot be read',
  empty: "Not compared, since the upload has none of the assignment's files",
  unwritten: 'Not compared, since there is next to nothing but the starter',
  tooLong: `Left out, since only ${mostCharacters.toLocaleString('en-GB')} characters of a submission are compared`,
  grouped: 'Taken as groups, whose members are not compared with each other',
  words: 'Compared word for word, so that new names and comments can hide a copy',
};
const mostNamed = 20;

/** Keeps the candidates' order. The notes name whatever was not compared, or not as well as it might be. */
export async function fingerprintAll(
  candidates: Candidate[],
  given: Set<number>,
  { signal, onProgress }: ReadingOptions,
): Promise<{ works: Fingerprinted[]; notes: string[] }> {
  const works: Fingerprinted[] = [];
  const groups = new Map<string, Author>();
  const named = new Map(Object.keys(remarks).map((kind) => [kind, new Set<string>()]));
  const remark = (kind: keyof typeof remarks, what: string): void => void named.get(kind)?.add(what);

  const take = async (candidate: Candidate): Promise<void> => {
    const author = { ...candidate.author };
    const { files, refusal } = await candidate.read();
    if (refusal) return remark('refused', authorLabel(author));
    if (Object.keys(files).length === 0) return remark('empty', authorLabel(author));
    if (candidate.groupKey !== undefined) {
      const key = `${candidate.groupKey} ${createHash('sha256').update(JSON.stringify(files)).digest('hex')}`;
      const first = groups.get(key);
      if (first) {
        first.partners = [...(first.partners ?? []), { id: author.id, name: author.name }];
        return;
      }
      groups.set(key, author);
    }
    const { pieces, tooLong } = await ownCodeOf(files, given);
    for (const path of tooLong) remark('tooLong', `${path} of ${authorLabel(author)}`);
    for (const path of new Set(pieces.map((piece) => piece.path))) {
      if (!nearestSyntax(path)) remark('words', posix.extname(path) ? `*${posix.extname(path)}` : path);
    }
    if (pieces.length === 0 && tooLong.length === 0) remark('unwritten', authorLabel(author));
    const fingerprints = Uint32Array.from(new Set(pieces.flatMap(({ tokens }) => fingerprintsOf(tokens))));
    if (pieces.length > 0) works.push({ ...candidate, author, fingerprints });
  };
  for (const [at, candidate] of candidates.entries()) {
    signal?.throwIfAborted();
    await take(candidate);
    onProgress?.({ done: at + 1, total: candidates.length });
  }
  for (const author of groups.values()) if (author.partners) remark('grouped', authorLabel(author));

  const notes = Object.entries(remarks).flatMap(([kind, sentence]) => {
    const all = [...(named.get(kind) ?? [])];
    const more = all.length > mostNamed ? ` and ${all.length - mostNamed} more` : '';
    return all.length > 0 ? [`${sentence}: ${all.slice(0, mostNamed).join(', ')}${more}.`] : [];
  });
  return { works, notes };
}
