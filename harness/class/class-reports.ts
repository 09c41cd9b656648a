import type { Graded } from '../grading/grader.ts';
import type { Assignment } from '../model/assignment.ts';
import type { Move } from '../model/move.ts';
import type { CaseResult, Result, VisibleResult } from '../model/result.ts';
import { forAudience } from '../report/audience.ts';
import { CauseExamples } from '../report/class/causes.ts';
import { renderGradesCsv } from '../report/class/grades-csv.ts';
import { renderClassPage } from '../report/class/page.ts';
import { renderStaffPage } from '../report/class/staff-page.ts';
import { withHighlighting } from '../report/highlight.ts';
import { renderHtml } from '../report/student/html.ts';
import { dropsFirst, moveBetween } from '../score/moves.ts';
import type { ReportFolder, RunRecord } from '../store/report-folder.ts';

/** Writes a class's reports a student at a time, and holds only what the class's own files need. */
export class ClassReports {
  private readonly examples = new CauseExamples();
  private readonly briefs = new Map<string, CaseResult>();
  private readonly moves: Move[] = [];
  private readonly rerun = (caseId: string): string => `gradecase check ${this.assignment.name} --case ${caseId}`;

  constructor(
    private readonly assignment: Assignment,
    private readonly folder: ReportFolder,
  ) {}

  async save({ result, entry, evidence }: Graded): Promise<VisibleResult> {
    const options = { rerun: this.rerun, submission: entry.submission };
    const [page, staffPage] = await withHighlighting((): [string, string] => [
      renderHtml(forAudience(result, 'student', this.assignment.hiddenCases), options),
      renderStaffPage(forAudience(result, 'staff', this.assignment.hiddenCases), options),
    ]);
    this.folder.saveStaffPage(result.submission, staffPage);
    const before = await this.folder.saveStudent({ result, page, entry, evidence });
    const move = before && moveBetween(before, result);
    if (move) this.moves.push(move);
    return this.keep(result);
  }

  /** For a result that is saved already. Each explanation is cut to its summary, so that a large class fits in memory. */
  keep(result: Result): VisibleResult {
    if (!this.folder.hasStaffPage(result.submission)) {
      const whole = forAudience(result, 'staff', this.assignment.hiddenCases);
      this.folder.saveStaffPage(result.submission, renderStaffPage(whole, { rerun: this.rerun }));
    }
    this.examples.add(result);
    const cases = result.cases.map((each) => this.brief(each));
    return forAudience({ ...result, cases }, 'staff', this.assignment.hiddenCases);
  }

  /** Most students' cases end alike, and share one object. */
  private brief({ id, name, hidden, verdict, blockedBy, explanation }: CaseResult): CaseResult {
    const summary = explanation && { summary: explanation.summary, cause: explanation.cause };
    const brief = { id, name, hidden, verdict, blockedBy, explanation: summary };
    const key = JSON.stringify(brief);
    // A copy, because a slice of a string keeps the whole of a program's output in memory.
    const shared = this.briefs.get(key) ?? structuredClone(brief);
    this.briefs.set(key, shared);
    return shared;
  }

  /** Gives who moved, and the folder that keeps what was replaced. */
  async finish(results: VisibleResult[], record: RunRecord): Promise<{ moves: Move[]; previous?: string }> {
    const moves = this.moves.sort(dropsFirst);
    const page = renderClassPage(results, this.examples);
    const previous = await this.folder.saveClass(record, { gradesCsv: renderGradesCsv(results), page, moves });
    return { moves, previous };
  }
}
