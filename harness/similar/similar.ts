import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ClassOptions } from '../class/class-list.ts';
import { openAssignment } from '../grading/open-course.ts';
import type { CourseOptions } from '../grading/options.ts';
import { SourceFile } from '../languages/source-file.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { LineRange, PairSide, Party, Similarity, SimilarPair } from '../model/similarity.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { openCandidates } from './candidates.ts';
import { ClassIndex } from './class-index.ts';
import { clustersOf } from './clusters.ts';
import { givenRuns, ownCodeOf } from './own-code.ts';
import { SimilarPage } from './page.ts';
import type { ShownPair } from './page-passages.ts';
import { passagesOf } from './passages.ts';
import { type RankedPair, rank } from './rank.ts';
import { type Fingerprinted, fingerprintAll, type ReadingOptions } from './reading.ts';

export interface SimilarOptions extends CourseOptions, ClassOptions, ReadingOptions {
  /** Earlier years' downloads or folders. Each is compared with this year's class alone. */
  earlier?: string[];
  /** By default reports/<assignment> in the course. */
  out?: string;
  /** How many pairs are listed; by default 100. */
  top?: number;
}

export interface SimilarClass {
  similarity: Similarity;
  /** The path of the page that was written. */
  page: string;
}

/** Ranks a class's submissions by likeness, and writes similar.html. It builds nothing, runs nothing and grades nothing. */
export async function similar(name: string, path?: string, options: SimilarOptions = {}): Promise<SimilarClass> {
  const { course, assignment } = await openAssignment(name, options);
  const reports = await ReportFolder.open(resolve(options.out ?? join(course, 'reports', name)), name);
  const uploads = path ?? join(course, 'submissions', name);
  const list = await openCandidates(course, assignment, uploads, reports.path, options);
  try {
    await mkdir(reports.path, { recursive: true }).catch((error) => {
      const message = `The folder ${reports.path} cannot be made: ${messageOf(error)}`;
      throw new DiagnosticError({ message, fix: 'Choose another folder with --out.' });
    });
    const given = await givenRuns([assignment.starter, assignment.provided]);
    const { works, notes } = await fingerprintAll(list.candidates, given, options);
    const current = works.filter(({ author }) => author.earlier === undefined).length;
    const index = new ClassIndex(works.map(({ fingerprints }) => fingerprints));
    const { pairs, typicalLikeness } = rank(index, current);
    const { top = 100 } = options;
    const similarity: Similarity = {
      formatVersion: 1,
      assignment: name,
      compared: { current, earlier: works.length - current },
      typicalLikeness,
      pairs: [],
      clusters: [],
      notes: [...list.notes, ...notes, ...cutShort(pairs[top])],
    };
    const page = new SimilarPage();
    for (const { members, same } of clustersOf(index.submissions, pairs, current)) {
      options.signal?.throwIfAborted();
      const cluster = {
        submissions: members.map((member) => (works[member] as Fingerprinted).author),
        same: same.length,
      };
      const closest = pairs.find((pair) => pair.members.every((member) => members.includes(member)));
      const shown = same.length > 0 ? same.slice(0, 2) : (closest?.members ?? members);
      const [first, second] = shown.map((member) => works[member]) as [Fingerprinted, Fingerprinted];
      similarity.clusters.push(cluster);
      await page.addCluster(cluster, await compare(first, second, 0, given, index));
    }
    for (const { members, likeness } of pairs.slice(0, top)) {
      options.signal?.throwIfAborted();
      const [first, second] = members.map((member) => works[member]) as [Fingerprinted, Fingerprinted];
      const comparison = await compare(first, second, Math.floor(likeness), given, index);
      similarity.pairs.push(comparison.pair);
      await page.add(comparison);
    }
    const file = join(reports.path, 'similar.html');
    await writeFileAtomic(file, page.render(assignment.title, similarity), { fsync: false });
    return { similarity, page: file };
  } finally {
    await list.close();
  }
}

/** Any class has a long tail of pairs that are a little alike, which is not worth a note. */
function cutShort(next: RankedPair | undefined): string[] {
  if (!next || next.likeness < 25) return [];
  return [`The list stops before a pair that is ${Math.floor(next.likeness)}% alike. Ask for more with --top.`];
}

async function compare(
  first: Fingerprinted,
  second: Fingerprinted,
  likeness: number,
  given: Set<number>,
  index: ClassIndex,
): Promise<ShownPair> {
  const uploads = [await first.read(), await second.read()] as const;
  const own = [await ownCodeOf(uploads[0].files, given), await ownCodeOf(uploads[1].files, given)] as const;
  const found = passagesOf(own[0].pieces, own[1].pieces, index);
  const matchedTokens = found.reduce((sum, { passage }) => sum + passage.tokens, 0);
  const party = ({ author }: Fingerprinted, side: PairSide): Party => {
    return {
      ...author,
      ownTokens: own[side].pieces.reduce((sum, { tokens }) => sum + tokens.length, 0),
      matchedTokens,
    };
  };
  const asUploaded = (lines: LineRange, side: PairSide): LineRange => {
    return { ...lines, file: uploads[side].origins[lines.file] ?? lines.file };
  };
  const pair: SimilarPair = {
    likeness,
    submissions: [party(first, 0), party(second, 1)],
    passages: found.map(({ passage }) => ({
      ...passage,
      places: [asUploaded(passage.places[0], 0), asUploaded(passage.places[1], 1)],
    })),
  };
  return {
    pair,
    layouts: found.map(({ passage: { places }, rows }) => ({ paths: [places[0].file, places[1].file], rows })),
    sourceOf: (side, path) => new SourceFile(path, uploads[side].files[path] ?? '').text,
  };
}
