import type { Author, Cluster, Party, Similarity } from '../model/similarity.ts';
import { joinBlocks, pad, paintFor, type Screen, widest, wrap } from '../report/layout.ts';
import { draw } from '../text/draw.ts';
import { firstFew } from '../text/words.ts';

export const caution =
  'Likeness is a reason to look, and no proof of copying: people who follow one lecture or one hint write alike. No grade is changed.';

const mostShown = 10;

/** The top of the ranking, for a terminal. */
export function renderSimilarity(similarity: Similarity, { colour, width }: Screen): string {
  const { pairs, clusters, notes } = similarity;
  const paint = paintFor(colour);
  const shown = pairs.slice(0, mostShown);
  // Never clipped: ids and earlier years' paths often differ only at their ends.
  const who = (party: Party): string => `${draw(authorLabel(party), 500)} ${paint.dim(`(${matchedShareOf(party)}%)`)}`;
  const column = widest(shown.map(({ submissions }) => who(submissions[0])));
  const rows = shown.map(({ likeness, submissions: [first, second] }, at) => {
    const figure = paint.bold(`${likeness}%`.padStart(7));
    return `${String(at + 1).padStart(3)}${figure}  ${pad(who(first), column)}  ${who(second)}`;
  });
  const more =
    pairs.length > shown.length ? [`${' '.repeat(12)}and ${pairs.length - shown.length} more on the page`] : [];
  return joinBlocks([
    wrap(overviewOf(similarity), width),
    clusters.slice(0, mostShown).flatMap((cluster) => {
      const names = firstFew(
        cluster.submissions.map((each) => draw(authorLabel(each), 500)),
        mostShown,
      );
      return wrap(`${clusterTitle(cluster)}: ${names.join(', ')}`, width, '  - ');
    }),
    rows.length > 0
      ? [paint.dim('  #  alike  pair (and how much of each matches, common code included)'), ...rows, ...more]
      : [],
    notes.flatMap((note) => wrap(draw(note, 2000), width)),
    wrap(caution, width),
  ]);
}

export function overviewOf({ compared: { current, earlier }, pairs, clusters, typicalLikeness }: Similarity): string {
  if (current === 0 || current + earlier < 2) return 'There are no two submissions to compare.';
  const others = [current > 1 && 'each other', earlier > 0 && `${earlier.toLocaleString('en-GB')} from earlier years`];
  const outcome =
    pairs.length + clusters.length > 0 ? `A typical pair is ${typicalLikeness}% alike.` : 'No two are even 1% alike.';
  return `Compared ${counted(current, 'submission')} with ${others.filter(Boolean).join(' and with ')}, leaving out starter and provided code. ${outcome}`;
}

export function clusterTitle({ submissions: { length }, same }: Cluster): string {
  return `A cluster of ${length}${same > 0 ? `, ${same === length ? 'all with' : `of which ${same} have`} the same code` : ''}`;
}

/** No id has a slash, so an earlier year's never reads as one of this year's. */
export function authorLabel({ id, partners = [], earlier }: Author): string {
  const ids = [id, ...partners.map((each) => each.id)].join(' + ');
  return earlier === undefined ? ids : `${earlier.replace(/\/+$/, '')}/${ids}`;
}

export function matchedShareOf({ matchedTokens, ownTokens }: Party): number {
  return Math.floor((100 * matchedTokens) / Math.max(1, ownTokens));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}
