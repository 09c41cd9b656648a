import pLimit from 'p-limit';
import type { SavedClass } from '../class/saved-class.ts';
import { editGroupMarks, type HeldEdit } from '../marks/edit-marks.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { shortDigestLength } from '../model/marks.ts';
import { marksOn } from '../score/marked-work.ts';
import { Conflict, editsFor, editsToKeep, type Signature } from './decisions.ts';
import type { Keeping, MarkChange, ReusableChange, SaveReply } from './protocol.ts';
import { changeReusable, share } from './reusable-comments.ts';
import { membersOf, type Standings } from './standings.ts';
import { type Files, type Marked, markedIn } from './stored-decisions.ts';
import { type Done, editsToUndo, type History, overtaken, type Step, stepsOf } from './undo.ts';

const oneAtATime = pLimit(1);

/** Waits for the edits that have begun. */
export function editsMade(): Promise<void> {
  return oneAtATime(() => {});
}

/** All that one marker can change. */
export class Edits {
  readonly #saved: SavedClass;

  constructor(
    private readonly standings: Standings,
    private readonly by: string,
    private readonly history: History,
  ) {
    this.#saved = standings.saved;
  }

  change(id: string, digest: string, { edit, was, now, alike, share: isShared }: MarkChange): Promise<SaveReply> {
    return this.#attempt(edit, async (done) => {
      const marked = await this.#markedAs(id, digest);
      const change = { was, now, alike };
      if (isShared && now?.kind === 'comment' && now.text) {
        const { text, deduct, ...spot } = now;
        const shared = await share(this.#saved, { text, deduct });
        change.now = { ...spot, use: shared.id };
        done.reusable = shared.made;
      }
      done.student = await this.#edit(marked, (files, signature) => editsFor(change, files, marked, signature));
      return { kind: 'saved' };
    });
  }

  keep(id: string, { edit, digest, seen }: Keeping): Promise<SaveReply> {
    return this.#attempt(edit, async (done) => {
      const marked = await this.#markedAs(id, digest);
      done.student = await this.#edit(marked, (files, signature) => editsToKeep(files, marked, signature, seen));
      return { kind: 'saved' };
    });
  }

  changeReusable(change: ReusableChange): Promise<SaveReply> {
    return this.#attempt(change.edit, async (done) => {
      const found = await changeReusable(this.#saved, change);
      this.standings.readShared();
      if (!('uses' in found)) return { kind: 'conflict', theirs: [], wording: found.theirs };
      done.reusable = found.made;
      return { kind: 'saved', uses: found.uses };
    });
  }

  undo(edit: string): Promise<SaveReply> {
    const done = this.history.get(edit);
    return this.#attempt(`undo ${edit}`, async () => {
      if (!done) throw new Error('This was done before gradecase review last started, so it cannot be undone.');
      const { student, reusable } = done;
      if (!reusable && !student?.steps.length) throw new Error('It changed nothing: things stood that way already.');
      const { course, assignment } = this.#saved;
      if (student) {
        const holders = [...new Set(student.steps.map((step) => step.edit.holder))];
        await editGroupMarks(course, assignment, holders, (files) => editsToUndo(student.steps, files));
      }
      if (reusable) {
        const undoing = changeReusable(this.#saved, { id: reusable.id, was: reusable.now, now: reusable.was });
        // A comment that was made reusable as it was given stays so, if others have taken it up.
        if (student) await undoing.catch(() => {});
        else if (!('uses' in (await undoing))) throw overtaken();
        this.standings.readShared();
      }
      return { kind: 'saved' };
    });
  }

  /** The student whom an edit was made to. */
  studentOf(edit: string): string | undefined {
    return this.history.get(edit)?.student?.id;
  }

  /** Every edit comes through here: it is made once, and what it did is remembered. */
  #attempt(edit: string | undefined, work: (done: Done) => Promise<SaveReply>): Promise<SaveReply> {
    const once = async (): Promise<SaveReply> => {
      if (edit && this.history.has(edit)) return { kind: 'saved' };
      const done: Done = {};
      const reply = await work(done);
      if (edit && reply.kind === 'saved') this.history.set(edit, done);
      return reply;
    };
    return oneAtATime(once).catch((error) =>
      error instanceof Conflict
        ? { kind: 'conflict', theirs: error.theirs }
        : { kind: 'refused', message: messageOf(error) },
    );
  }

  async #markedAs(id: string, digest: string): Promise<Marked> {
    const standing = await this.standings.standing(id);
    if (standing.fault) throw new Error(standing.fault);
    const marked = markedIn(standing);
    if (marked.digest === digest) return marked;
    const message = 'Another version of this submission has been graded since you looked at it.';
    throw new DiagnosticError({ message, fix: 'Look at it again, and then try again.' });
  }

  async #edit(marked: Marked, decide: (files: Files, signature: Signature) => HeldEdit[]): Promise<Done['student']> {
    const { id, entry } = marked;
    const signature = { by: this.by, digest: marked.digest.slice(0, shortDigestLength) };
    let steps: Step[] = [];
    await editGroupMarks(this.#saved.course, this.#saved.assignment, membersOf(id, entry), (written) => {
      const files = new Map([...written].map(([holder, marks]) => [holder, marksOn(entry, marks)]));
      const edits = decide(files, signature);
      steps = stepsOf(edits, files, signature.digest);
      return edits;
    });
    return { id, steps };
  }
}
