import type { Mutant, MutationReport, Offer, Survivor } from '../model/mutant.ts';
import { heading, joinBlocks, paintFor, type Screen, wrap } from '../report/layout.ts';
import { prose } from '../report/wording.ts';
import { draw, quote } from '../text/draw.ts';
import { count, list } from '../text/words.ts';

/** What came of planting mistakes, for staff. It ends with a newline. */
export function renderMutants(report: MutationReport, screen: Screen): string {
  const { width } = screen;
  const { planted, caught, unbuilt, survivors, offers, ungraded, seed } = report;
  const those = (outcome: Survivor['outcome']): Survivor[] => survivors.filter((each) => each.outcome === outcome);
  const [exposed, harmless, unhunted] = [those('exposed'), those('probably-harmless'), those('not-hunted')];
  const doubtful = those('left-to-staff');
  const section = (title: string, about: string, mutants: Mutant[]): string[][] =>
    mutants.length === 0
      ? []
      : [[heading(title, screen)], wrap(about, width), mutants.flatMap((each) => mutantLines(each, screen))];
  const fewest = Math.min(...harmless.map(({ tried }) => tried));
  const counts = [
    `${planted} planted`,
    `${caught} caught`,
    exposed.length > 0 && `${exposed.length} exposed by hunting`,
    doubtful.length > 0 && `${doubtful.length} left to staff`,
    harmless.length > 0 && `${harmless.length} probably harmless`,
    unhunted.length > 0 && `${unhunted.length} not hunted`,
    ungraded.length > 0 && `${ungraded.length} ungraded`,
  ];
  const summary = [
    `Mistakes: ${counts.filter(Boolean).join(', ')}.`,
    unbuilt > 0 && `${unbuilt} more did not build.`,
    planted === 0 &&
      'They are planted only in C, C++, Python, Java, JavaScript and TypeScript that differs from the starter.',
    offers.some(({ saved, unsaved }) => !saved && !unsaved) && 'Add --save to write and record the cases.',
  ];
  return `${joinBlocks([
    ...section(
      'Probably harmless',
      `These earn full marks, and did nothing wrong on ${count(fewest, 'generated input')} or more from seed ${seed}. Read them: a generator may not reach every mistake.`,
      harmless,
    ),
    ...section(
      'Not hunted',
      'These earn full marks. With a generator of inputs (docs/hunting.md), each would be tried for a case that exposes it.',
      unhunted,
    ),
    ...section(
      'Left to staff',
      'No case fails these, but a view or a checker would ask staff to judge them.',
      doubtful,
    ),
    ...section('Ungraded', 'These could not be judged.', ungraded),
    ...offers.flatMap((offer, index) => [
      ...section(
        `Missing case ${index + 1} of ${offers.length}`,
        'A program can be wrong like this, and earn full marks:',
        exposed.filter((each) => each.offer === index),
      ),
      ...offerBlocks(offer, screen),
    ]),
    wrap(summary.filter(Boolean).join(' '), width),
  ])}\n`;
}

/** Code is never wrapped, so that it reads as it does in the file. */
function mutantLines(mutant: Mutant & { undecided?: string[]; fault?: string }, { colour, width }: Screen): string[] {
  const { file, line, column, kind, from, to, becomes, undecided = [], fault } = mutant;
  const code = (text: string): string => draw(text.replace(/\s+/g, ' ').trim(), 160);
  const change = kind === 'statement' || to.trim() === '' ? 'is dropped' : `becomes ${quote(code(to), 400)}`;
  return [
    `${paintFor(colour).bold(`${draw(file)}:${line}:${column}`)}: ${quote(code(from), 400)} ${change}`,
    ...(becomes === ';' || becomes === 'pass' ? [] : [`  │ ${code(becomes)}`]),
    ...(undecided.length > 0 ? wrap(`Undecided in ${list(undecided.map((id) => draw(id)))}.`, width, '  ') : []),
    ...(fault ? wrap(prose(fault), width, '  ') : []),
  ];
}

function offerBlocks({ explanation, criteria, yaml, saved, unsaved }: Offer, { width }: Screen): string[][] {
  const where = criteria.length === 1 ? `under ${list(criteria)}` : 'under the criterion where it belongs';
  const closing = saved?.isNew
    ? `Saved and recorded as ${saved.id}, in ${saved.file}. Give it a name and a hint.`
    : saved
      ? `The plan has this case now, as ${saved.id}.`
      : unsaved && `It was not saved. ${unsaved}`;
  return [
    wrap(`This case, ${where}, would say: ${prose(explanation.summary)}`, width),
    yaml
      .trimEnd()
      .split('\n')
      .map((line) => draw(line, line.length * 8)),
    closing ? wrap(prose(closing), width) : [],
  ];
}
