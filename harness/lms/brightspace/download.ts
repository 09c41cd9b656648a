import type { UploadEntry } from '../../intake/upload.ts';
import { grouped } from '../../model/grouped.ts';
import { type Found, outnumbers } from '../downloads/found.ts';
import { entriesIn, type Item, isFile } from '../downloads/items.ts';
import { timeReader } from '../tables/times.ts';

/** `file` follows in a flat download. */
type Part = { item: Item; folder: string; user: string; name: string; time: string; file?: string };

// A time has a day, a year and a clock, unlike the name of a group such as "Team 2026".
const pattern =
  /^(?<folder>(?<user>\d+)-\d+ ?- (?<name>.+?) - (?<time>(?=(?:(?! - ).)*\d{4})(?=(?:(?:(?! - )\D)*\d+(?!\d)){3})(?:(?! - ).)*))(?: - (?<file>.+))?$/s;

/** Reads a Brightspace download, if this is one. It has a folder for each attempt. */
export function readBrightspace(items: Item[]): Found | undefined {
  const parts: Part[] = [];
  const strays: Item[] = [];
  for (const item of items) {
    const found = pattern.exec(item.name)?.groups as Omit<Part, 'item'> | undefined;
    if (found && (found.file || !isFile(item))) parts.push({ ...found, item, time: withColon(found.time) });
    else if (item.name !== 'index.html') strays.push(item);
  }
  if (!outnumbers(parts.length, strays)) return undefined;

  const read = timeReader(parts.map(({ time }) => time));
  const students = [...grouped(parts, ({ user }) => user)].map(([id, own]) => ({
    id,
    name: own[0].name,
    feedbackFolder: own[0].folder,
    source: own[0].item.name,
    attempts: [...grouped(own, ({ folder }) => folder).values()].map((same) => ({
      ...read(same[0].time),
      entries: async () => (await Promise.all(same.map(entriesOf))).flat(),
    })),
  }));
  const unordered = students.filter(({ attempts }) => attempts.length > 1 && attempts.some(({ at }) => !at));
  const note = `Not every attempt's time could be read, so the wrong one may count. Choose it with "attempt" in the marks of: ${unordered.map(({ id }) => id).join(', ')}.`;
  return { students, strays, notes: unordered.length > 0 ? [note] : [] };
}

/** A folder's name can hold no colon, so 9:15 AM is `915 AM`. A second attempt in one minute may gain a `(1)`. */
function withColon(time: string): string {
  return time.replace(/\s*\(\d+\)$/, '').replace(/(?<=\d{4}\D.*)(?<!\d)(\d\d?)[_ ]?(\d\d)(?=\D*$)/, '$1:$2');
}

async function entriesOf({ item, file }: Part): Promise<UploadEntry[]> {
  return isFile(item) && file ? [{ ...item.entry, path: file }] : entriesIn(item);
}
