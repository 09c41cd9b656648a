import type { UploadEntry } from '../../intake/upload.ts';
import { grouped } from '../../model/grouped.ts';
import { type Found, outnumbers } from '../downloads/found.ts';
import { entriesIn, type Item, isFile } from '../downloads/items.ts';

interface MoodleName {
  name: string;
  participantId: string;
  /** `file`, `onlinetext` and so on. */
  plugin: string;
  /** What follows in a flat download. */
  rest: string;
}

export function parseMoodleName(stored: string): MoodleName | undefined {
  const [, name = '', participantId, plugin = '', rest = ''] =
    /^(.*?)(?:_(\d*))?_assignsubmission_([a-z\d]+)(?:_(.*))?$/s.exec(stored) ?? [];
  // Those in no group share a folder that has no number.
  return plugin ? { name, participantId: participantId || name, plugin, rest } : undefined;
}

/** Reads a Moodle download, in folders or flat, if this is one. It holds one attempt a student, and no times. */
export function readMoodle(items: Item[]): Found | undefined {
  const parts: (MoodleName & { item: Item })[] = [];
  const strays: Item[] = [];
  for (const item of items) {
    const parsed = parseMoodleName(item.name);
    if (parsed && (parsed.rest || !isFile(item))) parts.push({ ...parsed, item });
    else strays.push(item);
  }
  if (!outnumbers(parts.length, strays)) return undefined;

  const students = [...grouped(parts, ({ name, participantId }) => `${participantId} ${name}`).values()].map((own) => {
    const { name, participantId, plugin, rest, item } = own.find((part) => part.plugin === 'file') ?? own[0];
    const entries = async (): Promise<UploadEntry[]> => (await Promise.all(own.map(entriesOf))).flat();
    return {
      id: participantId,
      name,
      feedbackFolder: rest ? `${name}_${participantId}_assignsubmission_${plugin}` : item.name,
      source: item.name,
      attempts: [{ entries, ...(plugin === 'onlinetext' && { isText: true }) }],
    };
  });
  return { students, strays, notes: [] };
}

async function entriesOf({ item, rest }: MoodleName & { item: Item }): Promise<UploadEntry[]> {
  if (isFile(item)) return [{ ...item.entry, path: rest }];
  return (await entriesIn(item)).map((entry) => (rest ? { ...entry, path: `${rest}/${entry.path}` } : entry));
}
