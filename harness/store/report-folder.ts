import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Move } from '../model/move.ts';
import type { Result } from '../model/result.ts';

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
  page: string;
  entry: Entry;
  evidence?: Evidence;
}

/** What `grade` writes. Every file is replaced atomically, so a killed run leaves none half written. */
export class ReportFolder {
  readonly path: string;
  readonly assignment: string;
  /** Of the last run that finished. */
  readonly record: ClassRecord | undefined;
  private readonly history: string;

  static async open(path: string, assignment: string): Promise<ReportFolder> {
    const record = await readStored<ClassRecord>(join(path, 'class.json'));
    if (record && record.assignment !== assignment) {
      throw new DiagnosticError({
        message: `${path} holds the results of ${record.assignment}, not of ${assignment}.`,
        fix: 'Choose another folder with --out.',
      });
    }
    return new ReportFolder(path, assignment, record);
  }

  private constructor(path: string, assignment: string, record: ClassRecord | undefined) {
    this.path = path;
    this.assignment = assignment;
    this.record = record;
    this.history = join(path, 'history', String(record?.revision ?? 1));
  }

  /** Evidence that is missing, damaged or from another format is simply gathered again. */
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
  async saveStudent({ result, page, entry, evidence }: SavedStudent): Promise<Result | undefined> {
    const id = result.submission;
    const [file, kept] = [this.studentFile(id, 'result.json'), join(this.history, 'students', `${id}.json`)];
    const content = `${JSON.stringify(result, null, 2)}\n`;
    const old = readText(file);
    if (old !== undefined && old !== content && !existsSync(kept)) save(kept, old);
    if (evidence) save(this.studentFile(id, 'evidence.json'), JSON.stringify(evidence));
    save(this.studentFile(id, 'submission.json'), JSON.stringify(entry));
    save(this.studentFile(id, 'report.html'), page);
    if (old !== content) save(file, content);
    return existsSync(kept) ? readStored(kept) : undefined;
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
    const revision = (this.record?.revision ?? 1) + Number(replaces);
    const whole: ClassRecord = { formatVersion: 1, assignment: this.assignment, revision, ...record };
    save(join(this.path, 'class.json'), `${JSON.stringify(whole, null, 2)}\n`);
    return replaces ? this.history : undefined;
  }

  private studentFile(id: string, name: string): string {
    return join(this.path, 'students', id, name);
  }
}

// These files are small, and handing each call to another thread would take longer than making it.

function readText(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

async function readStored<Stored>(path: string): Promise<Stored | undefined> {
  try {
    const stored = JSON.parse(readText(path) ?? '{}');
    return stored.formatVersion === 1 ? stored : undefined;
  } catch {
    return undefined;
  }
}

function save(path: string, content: string): void {
  if (readText(path) === content) return;
  mkdirSync(dirname(path), { recursive: true });
  // Readers validate what they load and everything here can be made again, so there is no need to wait for the disk.
  writeFileAtomic.sync(path, content, { fsync: false });
}
