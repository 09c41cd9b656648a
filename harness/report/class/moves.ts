import { grouped } from '../../model/grouped.ts';
import type { Move } from '../../model/move.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { paintFor, type Screen, wrap } from '../layout.ts';
import { prose } from '../wording.ts';

const mostGroups = 40;

/** Who moved in a regrade and why, in the order given. Students who moved alike share an entry. */
export function renderMoves(moves: Move[], { colour, width }: Screen): string {
  const paint = paintFor(colour);
  const groups = grouped(moves, ({ from, to, reasons }) => JSON.stringify([from, to, reasons]));
  const said = ({ status, earned }: Move['to']): string => (status === 'graded' ? `${earned}` : status);
  const isDrop = ({ from, to }: Move): boolean => (to.earned ?? -1) < (from.earned ?? 0);
  const entries = [...groups.values()].map((same) => {
    const [move] = same;
    const change = (isDrop(move) ? paint.red : paint.green)(`${said(move.from)} → ${said(move.to)}`);
    return [
      ...wrap(`${change}: ${same.map(({ id }) => draw(id)).join(', ')}`, width, '  '),
      ...move.reasons.flatMap((reason) => wrap(prose(reason), width, '    - ')),
    ];
  });
  const unlisted = [...groups.values()].slice(mostGroups).flat().length;
  return [
    paint.bold(`${count(moves.length, 'student')} moved since the last run; ${moves.filter(isDrop).length} dropped.`),
    ...entries.slice(0, mostGroups).flat(),
    ...(unlisted > 0 ? [`  And ${unlisted} more: moves.json, among the previous results, has them all.`] : []),
    '',
  ].join('\n');
}
