import { dirname } from 'node:path';
import type { Limits } from '../../model/limits.ts';
import type { Sandbox } from '../../sandbox/runner.ts';

/** How an author's commands get the course's libraries in one language. */
export interface Lending {
  /** As in `Located`. */
  paths?: Record<string, string>;
  libraries?: Record<string, string>;
  fingerprint: unknown;
  /** Lines of shell that stand in for these commands. */
  standIns?(sandbox: Sandbox): Record<string, string>;
  /** A line of shell that is run first, in the working folder. */
  first?(sandbox: Sandbox): string;
  /** What those take for themselves. */
  overhead?: Partial<Limits>;
}

/** Where nothing is lent, the command as it is. */
export async function surrounded(command: string[], lendings: Lending[], sandbox: Sandbox): Promise<string[]> {
  if (lendings.length === 0) return command;
  const lines = lendings.flatMap(({ first }) => first?.(sandbox) ?? []);
  const folders = new Set<string>();
  for (const [name, line] of lendings.flatMap(({ standIns }) => Object.entries(standIns?.(sandbox) ?? {}))) {
    folders.add(dirname(await sandbox.install(`commands/${name}`, Buffer.from(`#!/bin/sh\n${line}\n`))));
  }
  const paths = [...folders].map((folder) => `PATH=${quoted(folder)}:$PATH`);
  return ['/bin/sh', '-c', [...lines, ...paths, 'exec "$@"'].join('\n'), 'sh', ...command];
}

export function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
