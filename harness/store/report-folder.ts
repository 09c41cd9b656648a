import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Evidence } from '../model/evidence.ts';
import type { Result } from '../model/result.ts';

/** What `grade` writes. Every file is replaced atomically, so a killed run leaves none half written. */
export class ReportFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** Evidence that is missing, damaged or from another format is simply gathered again. */
  async readEvidence(id: string): Promise<Evidence | undefined> {
    try {
      const evidence = JSON.parse(await readFile(this.studentFile(id, 'evidence.json'), 'utf8'));
      return evidence.formatVersion === 1 && evidence.cases ? evidence : undefined;
    } catch {
      return undefined;
    }
  }

  async saveStudent(result: Result, page: string, evidence: Evidence | undefined): Promise<void> {
    const id = result.submission;
    if (evidence) await save(this.studentFile(id, 'evidence.json'), JSON.stringify(evidence));
    await save(this.studentFile(id, 'report.html'), page);
    await save(this.studentFile(id, 'result.json'), `${JSON.stringify(result, null, 2)}\n`);
  }

  async saveClass(gradesCsv: string, page: string): Promise<void> {
    await save(join(this.path, 'grades.csv'), gradesCsv);
    await save(join(this.path, 'index.html'), page);
  }

  private studentFile(id: string, name: string): string {
    return join(this.path, 'students', id, name);
  }
}

async function save(path: string, content: string): Promise<void> {
  if ((await readFile(path, 'utf8').catch(() => undefined)) === content) return;
  await mkdir(dirname(path), { recursive: true });
  // Readers validate what they load and everything here can be made again, so there is no need to wait for the disk.
  await writeFileAtomic(path, content, { fsync: false });
}
