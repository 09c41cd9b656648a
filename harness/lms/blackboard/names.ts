import type { Moment } from '../../model/policy.ts';

export interface BlackboardName {
  /** `<assignment>_<username>`. Both may hold `_`, so the name alone cannot part them. */
  head: string;
  at: Moment;
  /** Absent for a receipt. */
  file?: string;
}

export interface Receipt {
  name?: string;
  username?: string;
  assignment?: string;
  /** The student's name for each file, by its name in the download. */
  files: Map<string, string>;
}

// The word "attempt" is translated too. The first match is Blackboard's, since a student's file may be named alike.
const storedName =
  /^(.*?)_[\p{L}\p{M} ]+_(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))-([01]\d|2[0-3])-([0-5]\d)-([0-5]\d)(?:\.txt|_(.+))$/su;

export function parseBlackboardName(name: string): BlackboardName | undefined {
  const [, head, day, hour, minute, second, file] = (name.length < 1000 && storedName.exec(name)) || [];
  return head === undefined ? undefined : { head, at: `${day}T${hour}:${minute}:${second}`, file };
}

/** Labels are translated, so only the layout is relied on. */
export function parseReceipt(text: string): Receipt {
  const lines = text.split(/\r?\n|\r/).filter((line) => line.trim() !== '');
  const [person, assignment] = lines.slice(0, 2).map(valueIn);
  const [, name, username] = /^(.*)[(（]([^()（）]+)[)）]$/.exec(person?.slice(0, 1000) ?? '') ?? [];
  // The files come last. Indented lines further up are the student's own comments.
  const listed = lines.slice(lines.findLastIndex((line) => !/^[\t ]/.test(line)) + 1).map(valueIn);
  const files = new Map<string, string>();
  for (let at = 0; at + 1 < listed.length; at += 2) {
    const [original, stored] = [listed[at]?.split(/[/\\]/).at(-1), listed[at + 1]];
    if (original && stored) files.set(stored.normalize(), original);
  }
  return { name: (name ?? person)?.trim() || undefined, username: username?.trim(), assignment, files };
}

function valueIn(line: string): string | undefined {
  return /[:：](.*)/s.exec(line)?.[1]?.trim();
}
