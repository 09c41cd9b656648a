import { type WorkerOptions, worker } from '../queue/worker.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { printNotice } from './notice.ts';

export async function workerCommand(flags: WorkerOptions): Promise<number> {
  await interruptibly((signal) => worker({ ...flags, signal, onNotice: printNotice }));
  return exitStatus.done;
}
