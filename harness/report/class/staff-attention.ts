import type { VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { paintFor, type Screen, wrap } from '../layout.ts';
import { prose } from '../wording.ts';
import { studentsBy } from './figures.ts';

const mostEntries = 20;

/** What a person should look at in a class, if anything. Students with the same matter share an entry. */
export function renderAttention(results: VisibleResult[], { colour, width }: Screen): string[] {
  const matters = studentsBy(results, ({ attention }) => attention.map(({ message }) => message));
  if (matters.length === 0) return [];
  const entries = matters.map(({ title, students }) =>
    wrap(`${students.map(({ submission }) => draw(submission)).join(', ')}: ${prose(title)}`, width, '  - '),
  );
  const rest = entries.length - mostEntries;
  const more = rest > 0 ? [`  And ${rest} more, under "attention" in each result.json.`] : [];
  return [[paintFor(colour).bold('To look at'), ...entries.slice(0, mostEntries).flat(), ...more].join('\n')];
}
