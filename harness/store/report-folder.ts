import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Move } from '../model/move.ts';
import type { Result } from '../model/result.ts';
import { withPlainLineEndings } from '../model/text.ts';
import { newerFormat } from './transcripts/index-file.ts';

/** The content of class.json, which is written when a run finishes. */
export interface ClassRecord {
  formatVersion: 1;
  assignment: string;
  /** Results that the next run replaces are kept in history/<revision>/. */
  revision: number;
  system: DownloadSystem;
  /** The ids in grades.csv. */
  students: string[];
  /** How many more are in the class, and have no result because a run was for some students only. */
  withoutResult: number;
  /** Where the uploads lay. */
  sources: string[];
  /** What --roster and --runner were, so that the same command can be given again. */
  roster?: string;
  runner?: string;
}

export type RunRecord = Omit<ClassRecord, 'formatVersion' | 'assignment' | 'revision'>;

export interface SavedStudent {
  result: Result;
  entry: Entry;
  evidence?: Evidence;
}

/** One student's two pages. */
export interface Pages {
  student: string;
  staff: string;
}

/** What `grade` writes. Every file is replaced atomically, so a killed run leaves none half written. */
export class ReportFolder {
  private readonly revision: number;
  private readonly history: string;

  static async open(path: string, assignment: string): Promise<ReportFolder> {
    const record = await readRecord(join(path, 'class.json'));
    const [student] = record ? [] : namesIn(join(path, 'students'));
    const holder = record ?? (student && (await readStored<Result>(join(path, 'students', student, 'result.json'))));
    if (holder && holder.assignment !== assignment) {
      throw new DiagnosticError({
        message: `${path} holds the results of ${holder.assignment}, not of ${assignment}.`,
        fix: 'Choose another folder with --out.',
      });
    }
    return new ReportFolder(path, assignment, record);
  }

  private constructor(
    readonly path: string,
    readonly assignment: string,
    /** Of the last run that finished. */
    readonly record: ClassRecord | undefined,
  ) {
    // Without its record, a folder goes on after the last history that a run finished.
    const finished = (name: string): boolean => existsSync(join(path, 'history', name, 'moves.json'));
    this.revision =
      record?.revision ??
      Math.max(0, ...namesIn(join(path, 'history')).filter(finished).map(Number).filter(Number.isInteger)) + 1;
    this.history = join(path, 'history', String(this.revision));
  }

  /** Evidence that is missing or damaged is simply gathered again. */
  async readEvidence(id: string): Promise<Evidence | undefined> {
    const evidence = await readStored<Evidence>(this.studentFile(id, 'evidence.json'));
    return evidence?.cases && evidence.rules ? evidence : undefined;
  }

  readEntry(id: string): Promise<Entry | undefined> {
    return readStored(this.studentFile(id, 'submission.json'));
  }

  readResult(id: string): Promise<Result | undefined> {
    return readStored(this.studentFile(id, 'result.json'));
  }

  /** Gives the student's result from before this run, where that was different. It survives an interruption. */
  async saveStudent({ result, entry, evidence }: SavedStudent): Promise<Result | undefined> {
    const id = result.submission;
    const [file, kept] = [this.studentFile(id, 'result.json'), join(this.history, 'students', `${id}.json`)];
    const content = `${JSON.stringify(result, null, 2)}\n`;
    const old = readText(file);
    if (old !== undefined && old !== content && !existsSync(kept)) save(kept, old);
    if (evidence) save(this.studentFile(id, 'evidence.json'), JSON.stringify(evidence));
    save(this.studentFile(id, 'submission.json'), JSON.stringify(entry));
    if (old !== content) save(file, content);
    return existsSync(kept) ? readStored(kept) : undefined;
  }

  /** One that is missing is empty. */
  readPages(id: string): Pages {
    return { student: readText(this.studentFile(id, 'report.html')) ?? '', staff: readText(this.staffFile(id)) ?? '' };
  }

  savePages(id: string, { student, staff }: Pages): void {
    save(this.studentFile(id, 'report.html'), student);
    this.saveStaffPage(id, staff);
  }

  /** It shows hidden cases, so it lies apart from the page that a student is sent. */
  saveStaffPage(id: string, page: string): void {
    save(this.staffFile(id), page);
  }

  hasStaffPage(id: string): boolean {
    return existsSync(this.staffFile(id));
  }

  /** Gives the folder that keeps what this run replaced, if it replaced anything. */
  async saveClass(
    record: RunRecord,
    { gradesCsv, page, moves }: { gradesCsv: string; page: string; moves: Move[] },
  ): Promise<string | undefined> {
    const [grades, kept] = [join(this.path, 'grades.csv'), join(this.history, 'grades.csv')];
    const old = readText(grades);
    const replaces = existsSync(this.history) || (old !== undefined && old !== gradesCsv);
    if (replaces && old !== undefined && !existsSync(kept)) save(kept, old);
    if (replaces) save(join(this.history, 'moves.json'), JSON.stringify({ formatVersion: 1, moves }, null, 2));
    save(grades, gradesCsv);
    save(join(this.path, 'index.html'), page);
    const revision = this.revision + Number(replaces);
    const whole: ClassRecord = { formatVersion: 1, assignment: this.assignment, revision, ...record };
    save(join(this.path, 'class.json'), `${JSON.stringify(whole, null, 2)}\n`, true);
    return replaces ? this.history : undefined;
  }

  private staffFile(id: string): string {
    return join(this.path, 'staff', `${id}.html`);
  }

  private studentFile(id: string, name: string): string {
    return join(this.path, 'students', id, name);
  }
}

// These files are small, and handing each call to another thread would take longer than making it.

function readText(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
}

async function readRecord(path: string): Promise<ClassRecord | undefined> {
  const record = await readStored<ClassRecord>(path);
  const isWhole =
    record?.assignment && Number.isInteger(record.revision) && [record.students, record.sources].every(Array.isArray);
  if (isWhole || !existsSync(path)) return record;
  throw new DiagnosticError({
    place: { file: path },
    message: 'This file is damaged, so nothing was changed.',
    fix: 'Restore it from a copy. Or delete it and grade again, with any --roster and --second-box: results and history are kept.',
  });
}

/** Undefined for a file that is missing or damaged. One from a later gradecase must not be written over. */
async function readStored<Stored>(path: string): Promise<Stored | undefined> {
  const text = withPlainLineEndings(readText(path) ?? '{}');
  let stored: (Stored & { formatVersion?: number }) | null;
  try {
    stored = JSON.parse(text);
  } catch {
    return undefined;
  }
  const version = stored?.formatVersion ?? 0;
  if (version > 1) throw newerFormat(path, version);
  return version === 1 ? (stored as Stored) : undefined;
}

/** Most of what is here can be made again, so only what is `vital` waits for the disk. */
function save(path: string, content: string, vital = false): void {
  if (readText(path) === content) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, content, { fsync: vital });
}
