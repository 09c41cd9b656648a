import { join } from 'node:path';
import pLimit from 'p-limit';
import type { SavedClass } from '../class/saved-class.ts';
import { editStudentMarks, type MarksEdit } from '../marks/edit-marks.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { type StudentMarks, shortDigestLength } from '../model/marks.ts';
import { forAudience } from '../report/audience.ts';
import { withHighlighting } from '../report/highlight.ts';
import { renderHtml } from '../report/student/html.ts';
import { marksOn } from '../score/marked-work.ts';
import { draw } from '../text/draw.ts';
import { changesSinceMarked } from './changed-work.ts';
import { Conflict, editsFor, editsToKeep, givenIn, type Marked } from './decisions.ts';
import { Disguise } from './disguise.ts';
import type {
  ClassView,
  FileView,
  Keeping,
  MarkChange,
  ReusableChange,
  SaveOutcome,
  SaveReply,
  StudentView,
} from './protocol.ts';
import { changeReusable, share } from './reusable-comments.ts';
import { type Standing, Standings, stampOf } from './standings.ts';
import { filesOf, fileViewOf } from './student-files.ts';
import { type ResultView, resultView } from './student-view.ts';
import { type Done, editsToUndo, type History, overtaken, type Step, stepsOf } from './undo.ts';

const oneAtATime = pLimit(1);

/** Waits for the edits that have begun. */
export function editsMade(): Promise<void> {
  return oneAtATime(() => {});
}

const noResult: ResultView = { alerts: [], notes: [], criteria: [], rules: [], causes: [], charges: [] };

/** All that one marker can see and do, for one run of `grade`. It knows nothing of HTTP. */
export class Marking {
  readonly standings: Standings;
  readonly #stamp: string;

  constructor(
    private readonly saved: SavedClass,
    private readonly by: string,
    private readonly history: History = new Map(),
  ) {
    this.standings = new Standings(saved);
    this.#stamp = this.#classStamp();
  }

  /** Whether the class has been graded again since. */
  get isSuperseded(): boolean {
    return this.#stamp !== this.#classStamp();
  }

  async classView(hideNames: boolean): Promise<ClassView> {
    await this.standings.refresh();
    const { title, rubric } = this.saved.assignment;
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
    const { rescored, marks, fault } = standing;
    const marked = markedIn(standing);
    const found = rescored ? resultView(rescored.result, this.saved.assignment, marked.files, marks) : noResult;
    const disguise = hideNames ? await this.#disguise(standing) : undefined;
    const { alerts, ...rest } = disguise?.all(found) ?? found;
    const late = rescored?.outOfDate && `The score is out of date: ${rescored.outOfDate}. Run gradecase grade again.`;
    return {
      ...rest,
      row: this.standings.row(id, hideNames),
      digest: marked.digest,
      filesVersion: `${hideNames} ${marked.digest} ${rescored?.result.provenance.patchedDigest}`,
      score: fault ? undefined : found.score,
      fault: fault && withoutIds(fault, hideNames),
      alerts: [...(late ? [late] : []), ...alerts],
      given: givenIn(marksOn(rescored?.entry, marks), marked),
      changes: rescored ? await changesSinceMarked(rescored.entry, marks, this.saved.assignment, hideNames) : [],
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
    const { name, hiddenCases } = this.saved.assignment;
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

  change(
    id: string,
    digest: string,
    { edit, was, now, alike, share: isShared }: MarkChange,
    hideNames: boolean,
  ): Promise<SaveOutcome> {
    return this.#attempt(id, edit, hideNames, async (done) => {
      const marked = await this.#markedAs(id, digest);
      const change = { was, now, alike };
      if (isShared && now?.kind === 'comment' && now.text) {
        const { text, deduct, ...spot } = now;
        const shared = await share(this.saved, { text, deduct });
        change.now = { ...spot, use: shared.id };
        done.reusable = shared.made;
      }
      done.student = await this.#edit(id, marked, (marks) => editsFor(change, marks, marked, this.#signature(marked)));
      return { kind: 'saved' };
    });
  }

  keep(id: string, { edit, digest, seen }: Keeping, hideNames: boolean): Promise<SaveOutcome> {
    return this.#attempt(id, edit, hideNames, async (done) => {
      const marked = await this.#markedAs(id, digest);
      done.student = await this.#edit(id, marked, (marks) => editsToKeep(marks, marked, this.#signature(marked), seen));
      return { kind: 'saved' };
    });
  }

  changeReusable(change: ReusableChange, hideNames: boolean): Promise<SaveOutcome> {
    return this.#attempt(undefined, change.edit, hideNames, async (done) => {
      const found = await changeReusable(this.saved, change);
      this.standings.readShared();
      if (!('uses' in found)) return { kind: 'conflict', theirs: [], wording: found.theirs };
      done.reusable = found.made;
      return { kind: 'saved', uses: found.uses };
    });
  }

  undo(edit: string, hideNames: boolean): Promise<SaveOutcome> {
    const done = this.history.get(edit);
    return this.#attempt(done?.student?.id, `undo ${edit}`, hideNames, async () => {
      if (!done) throw new Error('This was done before gradecase review last started, so it cannot be undone.');
      const { student, reusable } = done;
      if (!reusable && !student?.steps.length) throw new Error('It changed nothing: things stood that way already.');
      const { course, assignment } = this.saved;
      if (student) await editStudentMarks(course, assignment, student.id, (marks) => editsToUndo(student.steps, marks));
      if (reusable) {
        const undoing = changeReusable(this.saved, { id: reusable.id, was: reusable.now, now: reusable.was });
        // A comment that was made reusable as it was given stays so, if others have taken it up.
        if (student) await undoing.catch(() => {});
        else if (!('uses' in (await undoing))) throw overtaken();
        this.standings.readShared();
      }
      return { kind: 'saved' };
    });
  }

  /** Every edit comes through here: it is made once, and what it did is remembered. */
  async #attempt(
    id: string | undefined,
    edit: string | undefined,
    hideNames: boolean,
    work: (done: Done) => Promise<SaveReply>,
  ): Promise<SaveOutcome> {
    const once = async (): Promise<SaveReply> => {
      if (edit && this.history.has(edit)) return { kind: 'saved' };
      const done: Done = {};
      const reply = await work(done);
      if (edit && reply.kind === 'saved') this.history.set(edit, done);
      return reply;
    };
    const reply = await oneAtATime(once).catch(
      (error): SaveReply =>
        error instanceof Conflict
          ? { kind: 'conflict', theirs: error.theirs }
          : { kind: 'refused', message: withoutIds(messageOf(error), hideNames) },
    );
    const student = id === undefined ? undefined : await this.studentView(id, hideNames);
    return { ...reply, student, reusable: this.standings.reusable() };
  }

  async #markedAs(id: string, digest: string): Promise<Marked> {
    const standing = await this.standings.standing(id);
    if (standing.fault) throw new Error(standing.fault);
    const marked = markedIn(standing);
    if (marked.digest === digest) return marked;
    const message = 'Another version of this submission has been graded since you looked at it.';
    throw new DiagnosticError({ message, fix: 'Look at it again, and then try again.' });
  }

  async #edit(id: string, marked: Marked, decide: (marks: StudentMarks) => MarksEdit[]): Promise<Done['student']> {
    const { course, assignment, reports } = this.saved;
    const entry = await reports.readEntry(id);
    let steps: Step[] = [];
    await editStudentMarks(course, assignment, id, (written) => {
      const marks = marksOn(entry, written);
      const edits = decide(marks);
      steps = stepsOf(edits, marks, this.#signature(marked).digest);
      return edits;
    });
    return { id, steps };
  }

  #signature({ digest }: Marked): { by: string; digest: string } {
    return { by: this.by, digest: digest.slice(0, shortDigestLength) };
  }

  async #disguise(standing: Standing): Promise<Disguise | undefined> {
    const wanted = this.saved.assignment.files.map(({ path }) => path);
    return standing.rescored && Disguise.of(standing.rescored.entry, markedIn(standing).files, wanted);
  }

  #classStamp(): string {
    return stampOf(join(this.saved.reports.path, 'class.json'));
  }
}

function markedIn({ rescored, marks }: Standing): Marked {
  if (!rescored) return { digest: '', files: [] };
  return {
    digest: rescored.result.provenance.submissionDigest,
    files: filesOf(rescored.entry, marks),
    entry: rescored.entry,
  };
}

/** A fault names the file that it is in, and so a student. */
export function withoutIds(message: string, hideNames: boolean): string {
  if (!hideNames) return message;
  return message.replace(
    /(?<=\b(?:students|patches)\/)[^/\n]+?(?=\.yaml|\/)|(?<=results of ).+(?= are missing)/g,
    '‹hidden›',
  );
}
