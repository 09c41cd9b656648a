import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { SavedClassOptions } from '../class/saved-class.ts';
import { messageOf } from '../model/diagnostic.ts';
import { builtFile } from '../store/package-files.ts';

/** Each update scores the whole class and adds to its history, so edits are gathered for this long. */
const gatherMs = 30_000;

/** Brings the marks into grades.csv, the class page and the students' reports. */
export class ReportUpdates {
  /** Why the last update failed. */
  fault?: string;
  /** How many students only `grade` can bring up to date. */
  outOfDate = 0;
  #timer?: NodeJS.Timeout;
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly name: string,
    private readonly options: SavedClassOptions,
  ) {}

  soon(): void {
    this.#timer ??= setTimeout(() => this.now(), gatherMs).unref();
  }

  /** For when a marker seems to have finished. */
  hurry(): void {
    if (this.#timer) void this.now();
  }

  now(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#oneAtATime(async () => {
      try {
        const { course, out, cacheDir } = this.options;
        const workerData = { name: this.name, course, out, cacheDir };
        [this.outOfDate] = await once(new Worker(builtFile('report-worker.js'), { workerData }), 'message');
        this.fault = undefined;
      } catch (error) {
        this.fault = `The marks are saved, but the reports are not yet up to date. ${messageOf(error)}`;
        this.soon();
      }
    });
  }
}
