import { hash } from 'node:crypto';
import type { Graded } from '../grading/grader.ts';
import type { Assignment } from '../model/assignment.ts';
import { quickDigestOf } from '../model/digest.ts';
import type { Move } from '../model/move.ts';
import type { CaseResult, Result, VisibleResult } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { forAudience } from '../report/audience.ts';
import { CauseExamples } from '../report/class/causes.ts';
import { renderGradesCsv } from '../report/class/grades-csv.ts';
import { renderClassPage } from '../report/class/page.ts';
import { renderStaffPage } from '../report/class/staff-page.ts';
import { withHighlighting } from '../report/highlight.ts';
import { renderHtml } from '../report/student/html.ts';
import { dropsFirst, moveBetween } from '../score/moves.ts';
import { type Cache, noCache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import type { Pages, ReportFolder, RunRecord } from '../store/report-folder.ts';

const digestOfPages = ({ student, staff }: Pages): string => hash('sha256', student) + hash('sha256', staff);

/** Writes a class's reports a student at a time, and holds only what the class's own files need. */
export class ClassReports {
  private readonly examples = new CauseExamples();
  private readonly briefs = new Map<string, CaseResult>();
  private readonly moves: Move[] = [];
  private readonly rerun = (caseId: string): string => `gradecase check ${this.assignment.name} --case ${caseId}`;

  constructor(
    private readonly assignment: Assignment,
    private readonly folder: ReportFolder,
    private readonly cache: Cache = noCache,
  ) {}

  async save({ result, entry, evidence }: Graded): Promise<VisibleResult> {
    await this.savePages(result, entry.submission);
    const before = await this.folder.saveStudent({ result, entry, evidence });
    const move = before && moveBetween(before, result);
    if (move) this.moves.push(move);
    return this.keep(result);
  }

  /** Most regrades change few students' pages, and making them would be the largest part of the time. */
  private async savePages(result: Result, submission?: Submission): Promise<void> {
    const { hiddenCases } = this.assignment;
    // No page shows this digest, which any edit changes.
    const shown = { ...result, provenance: { ...result.provenance, assignmentDigest: '' } };
    const key = quickDigestOf(['pages', buildId(), hiddenCases, shown, submission]);
    const made = await this.cache.get<string>(key);
    if (made && made === digestOfPages(this.folder.readPages(result.submission))) return;
    const options = { rerun: this.rerun, submission };
    const pages = await withHighlighting(() => ({
      student: renderHtml(forAudience(shown, 'student', hiddenCases), options),
      staff: renderStaffPage(forAudience(shown, 'staff', hiddenCases), options),
    }));
    this.folder.savePages(result.submission, pages);
    await this.cache.put(key, digestOfPages(pages));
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
