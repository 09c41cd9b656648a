import type { Transcript } from '../model/transcript.ts';

/** The run as it looks on a terminal, with each typed line in place. */
export function conversationOf({ stdout, typed }: Transcript): string {
  const turns = typed.map(({ at, text }, index) => `${stdout.slice(typed[index - 1]?.at ?? 0, at)}${text}\n`);
  return turns.join('') + stdout.slice(typed.at(-1)?.at ?? 0);
}
