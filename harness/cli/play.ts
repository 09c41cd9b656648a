import { type PlayOptions, play } from '../authoring/play.ts';
import { exitStatus } from './exit-status.ts';

export async function playCommand(name: string, args: string[], flags: PlayOptions): Promise<number> {
  const status = await play(name, { ...flags, args });
  // Our own exit statuses have fixed meanings, so the reference's is said rather than passed on.
  if (status !== 0) process.stderr.write(`The reference exited with status ${status}.\n`);
  return exitStatus.done;
}
