import type { Entry } from '../model/entry.ts';
import { forAudience } from '../report/audience.ts';
import { withHighlighting } from '../report/highlight.ts';
import { renderHtml } from '../report/student/html.ts';
import { unsettledAccident } from '../score/waiting.ts';
import { draw } from '../text/draw.ts';
import { changesSinceMarked } from './changed-work.ts';
import { Disguise, withoutIds } from './disguise.ts';
import type { AttemptView, ClassView, FileView, StudentView } from './protocol.ts';
import type { Standing, Standings } from './standings.ts';
import { markedIn, shown, storedIn } from './stored-decisions.ts';
import { fileViewOf, type StudentFile } from './student-files.ts';
import { type ResultView, resultView } from './student-view.ts';

const noResult: ResultView = { alerts: [], notes: [], criteria: [], rules: [], causes: [], charges: [] };

/** All that one marker can see. */
export class Views {
  constructor(
    private readonly standings: Standings,
    private readonly by: string,
  ) {}

  async classView(hideNames: boolean): Promise<ClassView> {
    await this.standings.refresh();
    const { title, rubric } = this.standings.saved.assignment;
    return {
      title: draw(title),
      by: this.by,
      rubric: rubric.map(({ id, title, points, manual, needs }) => ({ id, title, points, manual, gated: !!needs })),
      students: this.standings.rows(hideNames),
      reusable: this.standings.reusable(),
      fault: this.standings.fault && withoutIds(this.standings.fault, hideNames),
    };
  }

  async studentView(id: string, hideNames: boolean): Promise<StudentView> {
    const standing = await this.standings.standing(id);
    const { rescored, marks, files, fault } = standing;
    const marked = markedIn(standing);
    const found = rescored
      ? resultView(rescored.result, this.standings.saved.assignment, marked.files, marks)
      : noResult;
    const disguise = hideNames ? await this.#disguise(standing) : undefined;
    const { alerts, ...rest } = disguise?.all(found) ?? found;
    const late = rescored?.outOfDate && `The score is out of date: ${rescored.outOfDate}. Run gradecase grade again.`;
    const accident = rescored && unsettledAccident(rescored.entry, marks);
    return {
      ...rest,
      row: this.standings.row(id, hideNames),
      digest: marked.digest,
      filesVersion: `${hideNames} ${marked.digest} ${rescored?.result.provenance.patchedDigest}`,
      score: fault ? undefined : found.score,
      fault: fault && withoutIds(fault, hideNames),
      alerts: [...(late ? [late] : []), ...alerts],
      given: storedIn(files, marked).map(shown),
      accident: accident && (disguise?.text(accident) ?? draw(accident)),
      attempts: rescored ? attemptsIn(rescored.entry) : [],
      changes: rescored
        ? await changesSinceMarked(rescored.entry, marks, hideNames ? this.#disguiseOf : undefined)
        : [],
    };
  }

  async files(id: string, hideNames: boolean): Promise<FileView[]> {
    const standing = await this.standings.standing(id);
    if (hideNames) return (await this.#disguise(standing))?.files() ?? [];
    return withHighlighting(() => markedIn(standing).files.map(fileViewOf));
  }

  /** The whole report as staff may see it, with today's marks. */
  async report(id: string, hideNames: boolean): Promise<string | undefined> {
    const standing = await this.standings.standing(id);
    if (!standing.rescored) return undefined;
    const { name, hiddenCases } = this.standings.saved.assignment;
    const disguise = hideNames ? await this.#disguise(standing) : undefined;
    let { result } = standing.rescored;
    const { submission } = standing.rescored.entry;
    if (disguise) {
      result = { ...disguise.all(result), student: undefined, submission: this.standings.row(id, true).label };
    }
    const rerun = (caseId: string): string => `gradecase check ${name} --case ${caseId}`;
    const options = { rerun, submission: disguise ? disguise.submission() : submission };
    return withHighlighting(() => renderHtml(forAudience(result, 'staff', hiddenCases), options));
  }

  async #disguise(standing: Standing): Promise<Disguise | undefined> {
    return standing.rescored && this.#disguiseOf(standing.rescored.entry, markedIn(standing).files);
  }

  readonly #disguiseOf = async (entry: Entry, files: StudentFile[]): Promise<Disguise> => {
    const { assignment, reports } = this.standings.saved;
    const ids = entry.group?.members?.filter((id) => id !== entry.id) ?? [];
    const partners = await Promise.all(ids.map(async (id) => (await reports.readEntry(id)) ?? { id }));
    return Disguise.of(
      entry,
      files,
      assignment.files.map(({ path }) => path),
      partners,
    );
  };
}

function attemptsIn({ attempts, counted, submission, others }: Entry): AttemptView[] {
  return attempts.map(({ at }, index) => {
    const work = index === counted ? submission : others?.[index];
    return { number: index + 1, at, files: work && Object.keys(work.files).length, counts: index === counted };
  });
}
