import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Rescored, SavedClass } from '../class/saved-class.ts';
import { marksFor } from '../marks/group-marks.ts';
import { readIfThere } from '../marks/load-marks.ts';
import { studentMarksSchema } from '../marks/marks-schema.ts';
import { readStudentMarks } from '../marks/student-marks.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import { type ClassMarks, noMarks, type StudentMarks } from '../model/marks.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { staleDigests, staleMarks } from '../score/replaced-work.ts';
import { draw } from '../text/draw.ts';
import { statOf } from '../yaml/folder.ts';
import { withAllMistakes } from '../yaml/mistakes.ts';
import type { Reusable, StudentRow } from './protocol.ts';

/** One student under the marks as they are now. With a `fault`, it is whatever could still be read. */
export interface Standing {
  id: string;
  rescored?: Rescored;
  /** Theirs and their partners', as they count for them. */
  marks: StudentMarks;
  files: Map<string, StudentMarks>;
  fault?: string;
}

interface Summary extends Omit<StudentRow, 'key' | 'label' | 'id' | 'group'> {
  name?: string;
  /** The reusable comments that this student has, unless their file is faulty. */
  uses?: string[];
  stamp: string;
}

/** Where everybody stands. A student is scored again only when a file that bears on them has changed. */
export class Standings {
  /** What is wrong with comments.yaml or extensions.yaml. */
  fault?: string;
  /** In the order of their keys, which owes nothing to the alphabet and is the same for every marker. */
  readonly #students: Map<string, { id: string; number: number }>;
  readonly #keys: Map<string, string>;
  readonly #groups: Map<string, string[] | undefined>;
  readonly #summaries: Map<string, Summary>;
  #shared: ClassMarks = { students: new Map(), comments: {} };
  #refreshing?: Promise<unknown>;

  /** Each update of the reports writes the class again, so what was known `earlier` is kept while it holds. */
  constructor(
    readonly saved: SavedClass,
    earlier?: Standings,
  ) {
    const known = earlier && isDeepStrictEqual(earlier.saved.assignment, saved.assignment) ? earlier : undefined;
    const ids = new Set(saved.record.students);
    this.#groups = new Map(known ? known.#groups : []);
    // `grade` may have brought one up to date without changing a file of theirs.
    const holds = ([id, { flags }]: [string, Summary]) =>
      ids.has(id) && !flags.includes('out-of-date') && !flags.includes('faulty');
    this.#summaries = new Map(known ? [...known.#summaries].filter(holds) : []);
    this.#keys = new Map(saved.record.students.map((id) => [id, digestOf([saved.assignment.name, id]).slice(0, 12)]));
    const shuffled = [...this.#keys].sort(([, one], [, other]) => (one < other ? -1 : 1));
    this.#students = new Map(shuffled.map(([id, key], at) => [key, { id, number: at + 1 }]));
  }

  idOf(key: string): string | undefined {
    return this.#students.get(key)?.id;
  }

  /** This key, and those of the student's partners. */
  keysWith(key: string): string[] {
    return [key, ...(this.#groups.get(this.idOf(key) ?? '') ?? []).flatMap((member) => this.#keys.get(member) ?? [])];
  }

  async refresh(onProgress?: (done: number, total: number) => void): Promise<void> {
    const { students } = this.saved.record;
    let done = 0;
    if (!this.#refreshing) this.readShared();
    this.#refreshing ??= inParallel(students, 4, async (id) => {
      const known = this.#summaries.get(id);
      if (!known || known.stamp !== this.#fileStamp(id) + this.#sharedStamp(id, known.uses)) {
        await this.#summarise(id, (member) => this.#marksWithoutListing(member));
      }
      onProgress?.(++done, students.length);
    }).finally(() => {
      this.#refreshing = undefined;
    });
    await this.#refreshing;
  }

  standing(id: string): Promise<Standing> {
    return this.#summarise(id, (member) => {
      const marks = this.saved.readMarks(member);
      this.#shared = { ...this.#shared, comments: marks.comments };
      return marks;
    });
  }

  rows(hideNames: boolean): StudentRow[] {
    const ids = hideNames ? [...this.#students.values()].map(({ id }) => id) : this.saved.record.students;
    return ids.map((id) => this.row(id, hideNames));
  }

  row(id: string, hideNames: boolean): StudentRow {
    const { name, uses: _, stamp: __, ...rest } = this.#summaries.get(id) as Summary;
    const key = this.#keys.get(id) as string;
    const members = this.#groups.get(id)?.flatMap((member) => this.#keys.get(member) ?? []) ?? [];
    const group = members.length > 1 ? members[0] : undefined;
    if (hideNames) return { key, group, label: `Submission ${this.#students.get(key)?.number}`, ...rest };
    return { key, group, label: draw(name ?? id), id: name && draw(id), ...rest };
  }

  reusable(): Reusable[] {
    const counts = new Map<string, number>();
    for (const { uses = [] } of this.#summaries.values())
      for (const id of uses) counts.set(id, (counts.get(id) ?? 0) + 1);
    return Object.entries(this.#shared.comments).map(([id, { text, deduct }]) => ({
      ...{ id, text, deduct },
      uses: counts.get(id) ?? 0,
    }));
  }

  readShared(): void {
    try {
      // No student has the empty id, so this reads only what the class shares.
      this.#shared = this.saved.readMarks('');
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      this.fault = error.message;
    }
  }

  async #summarise(id: string, readMarks: (member: string) => ClassMarks): Promise<Standing> {
    // Taken first, so that a file which changes while it is read is read again.
    const fileStamp = this.#fileStamp(id);
    let standing: Standing;
    let sharedStamp = this.#sharedStamp(id, undefined);
    let uses: string[] | undefined;
    try {
      const all = readMarks(id);
      const rescored = await this.saved.student(id, all);
      const fileOf = (member: string) => (member === id ? all : readMarks(member)).students.get(member) ?? noMarks;
      const files = new Map(membersOf(id, rescored.entry).map((member) => [member, fileOf(member)]));
      const marks = marksFor(rescored.entry, (member) => files.get(member));
      uses = [...new Set(marks.comments.flatMap(({ use }) => use ?? []))];
      sharedStamp = this.#sharedStamp(id, uses);
      standing = { id, marks, files, rescored };
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      const unmarked = this.saved.student(id, { students: new Map(), comments: {} });
      standing = {
        id,
        marks: noMarks,
        files: new Map(),
        rescored: await unmarked.catch(() => undefined),
        fault: error.message,
      };
    }
    this.#groups.set(id, standing.rescored?.entry.group?.members);
    this.#summaries.set(id, { ...summaryOf(standing), uses, stamp: fileStamp + sharedStamp });
    return standing;
  }

  /** `readMarks` lists the whole folder, which would take a minute if it were done for each of a large class. */
  #marksWithoutListing(id: string): ClassMarks {
    const { course, assignment } = this.saved;
    const { comments, students } = this.#shared;
    if (!statOf(join(course, this.#marksFile(id)))) return this.#shared;
    const marks = withAllMistakes((report) => {
      const written = readIfThere(course, this.#marksFile(id), studentMarksSchema, report);
      return written && readStudentMarks(written, assignment, comments, report);
    });
    if (marks.patch) return this.saved.readMarks(id);
    return { comments, students: new Map([[id, { ...marks, extension: students.get(id)?.extension }]]) };
  }

  #marksFile(id: string): string {
    return `marks/${this.saved.assignment.name}/students/${id}.yaml`;
  }

  #fileStamp(id: string): string {
    const { course, reports } = this.saved;
    const marks = (this.#groups.get(id) ?? [id]).map((each) => stampOf(join(course, this.#marksFile(each))));
    return marks.join('') + stampOf(join(reports.path, 'students', id, 'result.json'));
  }

  /** Where `uses` is not known, because the student's file is faulty, any comment may be the cure. */
  #sharedStamp(id: string, uses: string[] | undefined): string {
    const { comments, students } = this.#shared;
    const used = uses?.map((use) => comments[use] && (comments[use].deduct ?? 0)) ?? Object.keys(comments);
    return JSON.stringify([used, students.get(id)?.extension, this.fault]);
  }
}

/** The student, and then their partners. */
export function membersOf(id: string, entry: Entry | undefined): string[] {
  return [id, ...(entry?.group?.members ?? []).filter((member) => member !== id)];
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stat = statOf(path);
  return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs};` : ';';
}

function summaryOf({ rescored, marks, fault }: Standing): Omit<Summary, 'uses' | 'stamp'> {
  if (!rescored) return { status: 'ungraded', earned: null, pending: false, unmarked: [], flags: ['faulty'] };
  const { status, score, criteria, attention } = rescored.result;
  // A result that is out of date knows nothing of the marks given since.
  const open = criteria.filter(({ id }) => status === 'graded' && !Object.hasOwn(marks.criteria, id));
  const flags: StudentRow['flags'] = [...new Set(attention.map(({ kind }) => kind))];
  const isChanged = flags.includes('changed') && staleDigests(rescored.entry, marks).length > 0;
  const stale = isChanged ? [...staleMarks(rescored.entry, marks).keys()] : [];
  return {
    name: rescored.entry.student?.name,
    status,
    earned: fault ? null : score.earned,
    pending: isChanged || flags.includes('waiting') || open.some(({ pending }) => pending),
    unmarked: open
      .filter(({ pending, manual, bonus }) => pending || (manual && bonus))
      .map(({ id }) => id)
      .concat(stale),
    flags: fault ? ['faulty'] : rescored.outOfDate ? [...flags, 'out-of-date'] : flags,
  };
}
