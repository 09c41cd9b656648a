// One update of the reports. For a large class it takes seconds, so it has a thread of its own, and no marker waits.
import { parentPort, workerData } from 'node:worker_threads';
import { rescoreClass, updateReports, withLockedClass } from '../class/current-class.ts';
import type { SavedClassOptions } from '../class/saved-class.ts';
import { withChosenWork } from './chosen-work.ts';

const { name, ...options }: SavedClassOptions & { name: string } = workerData;

const outOfDate = await withLockedClass(name, { ...options, isBrief: true }, async (saved) => {
  const students = await withChosenWork(saved, await rescoreClass(saved), options);
  await updateReports(saved, students);
  return students.filter((each) => each.outOfDate).length;
});
parentPort?.postMessage(outOfDate);
