import { hasWantedName, isWanted } from '../../intake/names.ts';
import type { UploadEntry } from '../../intake/upload.ts';
import type { WantedFile } from '../../model/assignment.ts';
import { grouped } from '../../model/grouped.ts';
import { isGlob } from '../../yaml/globs.ts';
import { type Found, outnumbers } from '../downloads/found.ts';
import { type FileItem, type Item, isFile } from '../downloads/items.ts';

interface CanvasName {
  /** Squeezed by Canvas into one word. Absent when grading is anonymous. */
  name?: string;
  isLate: boolean;
  userId: string;
  /** Absent for a text entry or a link. */
  attachmentId?: string;
  file: string;
}

const anonymous = /^(?<late>LATE_)?anon_(?<user>[A-Za-z\d]+)_(?<rest>.+)$/s;
const named = /^_(?<late>LATE_)?(?<user>[1-9]\d*)_(?<rest>.+)$/s;
const attachment = /^(?:(?<id>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$/s;
const repeatMark = /(?<=.)-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[^.]+)*$)/;

/** Reads a Canvas download, if this is one. It holds only each student's latest attempt, and no times. */
export function readCanvas(items: Item[], wanted: WantedFile[]): Found | undefined {
  const files: (CanvasName & { item: FileItem })[] = [];
  const strays: Item[] = [];
  for (const item of items) {
    const parsed = isFile(item) && parseCanvasName(item.name, wanted);
    if (parsed) files.push({ ...parsed, item });
    else strays.push(item);
  }
  const users = grouped(files, ({ userId }) => userId);
  const attachments = grouped(files, ({ attachmentId, item }) => attachmentId ?? item.name);
  // Zips named like one_2026_10_hw.zip and two_2026_10_hw.zip only look like Canvas's, and must not become one student.
  const clashes = [...users.values()].some((own) => own.some(({ name }) => name !== own[0].name));
  const repeats = attachments.size === 1 && users.size > 1;
  if (clashes || repeats || !outnumbers(files.length, strays)) return undefined;

  const students = [...users].map(([id, own]) => ({
    id,
    name: own[0].name,
    source: own[0].item.name,
    attempts: [
      {
        flaggedLate: own.some(({ isLate }) => isLate),
        ...(own.some(({ attachmentId }) => !attachmentId) && { isText: true }),
        entries: async () => restored(own, wanted),
        likelyName: withoutRepeatMark,
      },
    ],
  }));
  return { students, strays, notes: [], mayBeChance: students.length === 1 };
}

/** Where a name or a file has numbers of its own, the first reading stands unless a later one gives a wanted name. */
export function parseCanvasName(stored: string, wanted: WantedFile[] = []): CanvasName | undefined {
  const readings = [
    readingOf(undefined, anonymous.exec(stored)),
    ...[...stored.matchAll(/_/g)].map(({ index }) =>
      readingOf(stored.slice(0, index), named.exec(stored.slice(index))),
    ),
  ].filter((reading) => reading !== undefined);
  const isExpected = ({ file }: CanvasName): boolean =>
    isWanted(wanted, file) || isWanted(wanted, withoutRepeatMark(file));
  // An attachment's id in the user's place would split one student in two, so only a short number can be in a name.
  const [first, second] = readings;
  return first && second && first.userId.length <= 2 && !isExpected(first) && isExpected(second) ? second : first;
}

function readingOf(name: string | undefined, match: RegExpExecArray | null): CanvasName | undefined {
  const { late, user, rest = '' } = match?.groups ?? {};
  const found = attachment.exec(rest)?.groups;
  if (!user || !found) return undefined;
  return {
    name: name || undefined,
    isLate: late !== undefined,
    userId: user,
    attachmentId: found.id,
    file: found.file ?? rest,
  };
}

/** Canvas turns a second King.cpp into King-1.cpp. */
function withoutRepeatMark(name: string): string {
  return name.replace(repeatMark, '');
}

/** A mark is removed only where that gives an expected name, and does not merge files that a glob takes apart. */
function restored(files: (CanvasName & { item: FileItem })[], wanted: WantedFile[]): UploadEntry[] {
  const byName = wanted.filter(({ path, match }) => !isGlob(match ?? path));
  const unmarked = grouped(files, ({ file }) => withoutRepeatMark(file));
  return files.map(({ item, file }) => {
    const plain = withoutRepeatMark(file);
    const isAlone = unmarked.get(plain)?.length === 1;
    const keepsName =
      plain === file ||
      byName.some((each) => hasWantedName(each, file)) ||
      !(isWanted(byName, plain) || (isWanted(wanted, plain) && (isAlone || !isWanted(wanted, file))));
    if (keepsName) return { ...item.entry, path: file };
    // Beside another of its name, it keeps its own as a folder, so that a refusal can tell them apart.
    return { ...item.entry, path: isAlone ? plain : `${file}/${plain}`, storedAs: file };
  });
}
