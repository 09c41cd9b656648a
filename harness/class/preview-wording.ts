import { lmsCalled } from '../lms/systems.ts';
import type { ClassPreview, StudentPreview } from '../model/preview.ts';
import { joinBlocks, paintFor, type Screen, wrap } from '../report/layout.ts';
import { prose } from '../report/wording.ts';
import { draw } from '../text/draw.ts';
import { capitalise, count, list } from '../text/words.ts';

/** Each heading, and what it says of a student: true for just their name, or nothing if they are not under it. */
const sections: [string, (student: StudentPreview) => string | boolean | undefined][] = [
  ['Matched to the roster', ({ isOnRoster, attempts }) => isOnRoster && attempts > 0],
  ['Handed in', ({ isOnRoster }) => isOnRoster === undefined],
  ['On the roster, and handed in nothing', ({ attempts }) => attempts === 0],
  ['Not matched to the roster', ({ isOnRoster }) => isOnRoster === false],
  [
    'Late',
    ({ late }) =>
      late &&
      (late.days
        ? `${count(late.days, 'day')}${late.isRefused ? ', and so refused' : ''}`
        : 'the LMS says so, and gives no time'),
  ],
  ['Several attempts', ({ choice }) => choice],
  ['In both boxes, so graded on the first', ({ box }) => box === 'both'],
  ['In the second box only', ({ box }) => box === 'second'],
  [
    'Files renamed',
    ({ renamed }) => list(Object.entries(renamed).map(([path, given]) => `${given} is taken as ${path}`)),
  ],
  ['Files not found', ({ notFound }) => list(notFound)],
  ['Corrected by staff', ({ patched }) => list(patched)],
  ['Uploads refused', ({ refusal }) => refusal],
  ['Could not be read, through no fault of theirs', ({ fault }) => fault],
];

/** What `grade --dry-run` prints. */
export function renderPreview({ system, roster, students, notes }: ClassPreview, { colour, width }: Screen): string {
  const paint = paintFor(colour);
  const label = ({ id, name }: StudentPreview): string => draw(name ? `${id} (${name})` : id);
  const blocks = sections.map(([heading, say]) => {
    const under = students.filter(say);
    if (under.length === 0) return [];
    const lines =
      say(under[0] as StudentPreview) === true
        ? wrap(under.map(label).join(', '), width, '  ')
        : under.flatMap((student) => wrap(`${label(student)}: ${prose(`${say(student)}`)}`, width, '  - '));
    return [paint.bold(`${heading} (${under.length})`), ...lines];
  });
  const source = lmsCalled(system).description ?? `A download from ${capitalise(system)}`;
  const handedIn = count(students.filter(({ attempts }) => attempts > 0).length, 'student');
  const basis = roster ? `The roster is ${draw(roster)}.` : 'There is no roster, so nobody is known to be missing.';
  const opening = wrap(`${source}, with work from ${handedIn}. ${basis}`, width);
  const said = notes.flatMap((note) => wrap(prose(note), width));
  return `${joinBlocks([opening, ...blocks, said, ['Nothing was run or written.']])}\n`;
}
