import { draw } from '../compare/draw.ts';
import { capitalise, count } from '../compare/words.ts';
import type { VisibleResult } from '../model/result.ts';
import { groupByCause } from './causes.ts';
import { clip, pad, paintFor, type Screen, widest, wrap } from './layout.ts';
import { html } from './markup.ts';
import { page } from './page.ts';
import { headlineOf, outcomeOf, prose } from './wording.ts';

export { renderGradesCsv } from './grades-csv.ts';

/** A longer table would scroll away, so a larger class is shown as a spread of scores. */
const mostRows = 60;

/** A class, for the terminal. Whoever was not graded is always named, and last, where it will be seen. */
export function renderSummary(results: VisibleResult[], screen: Screen): string {
  const width = Math.max(40, screen.width || 80);
  const paint = paintFor(screen.colour);
  const graded = results.filter(({ status }) => status === 'graded');
  const others = results.filter(({ status }) => status !== 'graded');
  const blocks = [
    graded.length > mostRows ? spread(graded, width) : table(graded, { ...screen, width }),
    [...groupBy(others, outcomeOf)].flatMap(([outcome, same]) => {
      const style = same[0]?.status === 'ungraded' ? paint.red.bold : paint.yellow;
      return [
        ...wrap(style(outcome), width),
        ...wrap(same.map(({ submission }) => draw(submission)).join(', '), width, '  '),
      ];
    }),
    wrap(paint.bold(overview(results)), width),
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

/** A class, as a page that links to each student's report. */
export function renderClassPage(results: VisibleResult[]): string {
  const title = draw(results[0]?.title ?? 'Class');
  const criteria = [
    ...new Map(results.flatMap((result) => result.criteria.map((each) => [each.id, each] as const))).values(),
  ];
  const rows = results.map(
    (result) => html`<tr>
<th scope="row"><a href="students/${encodeURIComponent(result.submission.replace(/\p{Cs}/gu, '\ufffd'))}/report.html">${draw(result.submission)}</a></th>
<td>${result.status === 'ungraded' ? html`<span class="loud">UNGRADED</span>` : result.status}</td>
<td class="number">${result.score.earned ?? '-'}</td><td class="number">${result.score.pending}</td>
${criteria.map(({ id }) => html`<td class="number">${result.criteria.find((each) => each.id === id)?.earned ?? '-'}</td>`)}
<td>${result.status === 'graded' ? firstProblem(result) : prose(result.reason ?? '')}</td>
</tr>\n`,
  );
  return page(
    `${title}: the class`,
    html`<h1>${title}</h1>
<p>${overview(results)}</p>
<div class="scroll" tabindex="0"><table class="list"><thead><tr>
<th>Student</th><th>Status</th><th class="number">Points</th><th class="number">Pending</th>
${criteria.map((each) => html`<th>${draw(each.title)} <span class="soft">(${each.max})</span></th>`)}<th>First problem</th>
</tr></thead><tbody>
${rows}</tbody></table></div>`,
  );
}

function table(results: VisibleResult[], { colour, width }: Screen): string[] {
  if (results.length === 0) return [];
  const rows = results.map((result) => ({
    id: draw(result.submission),
    points: `${result.score.earned}`,
    cases: `${result.cases.filter(({ verdict }) => verdict === 'passed').length}/${result.cases.length}`,
    problem: firstProblem(result),
  }));
  rows.unshift({ id: 'Student', points: 'Points', cases: 'Passed', problem: 'First problem' });
  const [pointsWidth, casesWidth] = [widest(rows.map((row) => row.points)), widest(rows.map((row) => row.cases))];
  const idWidth = Math.min(widest(rows.map(({ id }) => id)), Math.floor(width * 0.4));
  return rows.map(({ id, points, cases, problem }, index) => {
    const line = `${pad(clip(id, idWidth), idWidth)}  ${points.padStart(pointsWidth)}  ${cases.padStart(casesWidth)}  ${problem}`;
    return (index === 0 ? paintFor(colour).bold : String)(clip(line.trimEnd(), width));
  });
}

/** How many students fall in each tenth of the points that are decided. */
function spread(results: VisibleResult[], width: number): string[] {
  const bands = results.map(({ score }) =>
    Math.max(0, Math.min(10, Math.floor((10 * (score.earned ?? 0)) / (score.max - score.pending || 1)))),
  );
  const sizes = Array.from({ length: 11 }, (_, band) => bands.filter((each) => each === band).length);
  const scale = Math.min(40, width - 18) / Math.max(...sizes);
  const lines = sizes.map((size, band) => {
    const label = band === 10 ? '100%' : `${band * 10}-${band * 10 + 9}%`;
    return `${label.padStart(6)}  ${`${size}`.padStart(8)}  ${'█'.repeat(Math.ceil(size * scale))}`.trimEnd();
  });
  return [' Score  Students', ...lines.reverse()];
}

/** Without the input that led to it, which says little outside its report. */
function firstProblem(result: VisibleResult): string {
  const [first] = groupByCause(result);
  const sentence = first ? headlineOf(first) : '';
  const rest = sentence.replace(/^After you were given (`.*?`|an empty line), /, '');
  return rest === sentence ? sentence : capitalise(rest);
}

function overview(results: VisibleResult[]): string {
  const statuses = [...groupBy(results, ({ status }) => status)].map(
    ([status, same]) => `${same.length} ${status === 'ungraded' ? 'UNGRADED' : status}`,
  );
  const graded = results.filter(({ status }) => status === 'graded');
  const points = graded.map(({ score }) => score.earned ?? 0).sort((x, y) => x - y);
  const sentence = `${count(results.length, 'submission')}${statuses.length > 0 ? `: ${statuses.join(', ')}` : ''}.`;
  if (!graded[0]) return sentence;
  const median = ((points[(points.length - 1) >> 1] as number) + (points[points.length >> 1] as number)) / 2;
  const { automatic, max } = graded[0].score;
  const scale = automatic < max ? `${automatic} of the ${max} points are automatic` : `out of ${max}`;
  return `${sentence} Lowest ${points[0]}, median ${Number(median.toFixed(2))}, highest ${points.at(-1)} (${scale}).`;
}

function groupBy(results: VisibleResult[], keyOf: (result: VisibleResult) => string): Map<string, VisibleResult[]> {
  const groups = new Map<string, VisibleResult[]>();
  for (const result of results) groups.set(keyOf(result), [...(groups.get(keyOf(result)) ?? []), result]);
  return groups;
}
