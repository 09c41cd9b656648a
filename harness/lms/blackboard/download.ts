import { Refusal, shown, some, type UploadEntry } from '../../intake/upload.ts';
import { grouped } from '../../model/grouped.ts';
import { mebibyte } from '../../model/limits.ts';
import { count } from '../../text/words.ts';
import { type Found, type FoundStudent, outnumbers } from '../downloads/found.ts';
import { type FileItem, type Item, isFile } from '../downloads/items.ts';
import { type BlackboardName, parseBlackboardName, parseReceipt, type Receipt } from './names.ts';

interface StoredAttempt extends BlackboardName {
  receipt?: Receipt;
  files: { item: FileItem; name: string }[];
}

/** Reads a Blackboard download, if this is one. Receipts say whose each file is, and names fill the gaps. */
export async function readBlackboard(items: Item[]): Promise<Found | undefined> {
  const names = new Map<FileItem, BlackboardName>();
  for (const item of items.filter(isFile)) {
    const parsed = parseBlackboardName(item.name);
    if (parsed) names.set(item, parsed);
  }
  const unnamed = items.filter((item) => !isFile(item) || !names.has(item));
  if (!outnumbers(names.size, unnamed)) return undefined;

  const notes: string[] = [];
  const attempts = new Map<string, StoredAttempt>();
  for (const [item, name] of names) {
    if (name.file === undefined)
      attempts.set(keyOf(name), { ...name, receipt: await receiptIn(item, notes), files: [] });
  }
  const strays = fileAway(items, names, attempts);
  const usernameOf = usernames([...attempts.values()], notes);
  const owned = [...attempts.values()].flatMap((attempt) => {
    const username = usernameOf(attempt);
    if (username) return [{ ...attempt, username }];
    strays.push(...[...names].filter(([, name]) => keyOf(name) === keyOf(attempt)).map(([item]) => item));
    return [];
  });
  notes.push(...owned.flatMap((attempt) => doubtsAbout(attempt, attempt.username)));
  const titles = new Set(owned.flatMap(({ receipt }) => receipt?.assignment ?? []));
  if (titles.size > 1) {
    notes.push(`The receipts name more than one assignment: ${some([...titles])}. All count as attempts at this one.`);
  }
  const students = [...grouped(owned, ({ username }) => username)].map(([username, own]) => studentOf(username, own));
  return { students, strays, notes };
}

function keyOf({ head, at }: BlackboardName): string {
  return `${at} ${head}`;
}

async function receiptIn({ name, entry }: FileItem, notes: string[]): Promise<Receipt | undefined> {
  try {
    if (!entry.isLink && entry.size <= 4 * mebibyte) return parseReceipt(new TextDecoder().decode(await entry.read()));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  notes.push(`The receipt ${shown(name)} could not be read, so the files' names were used instead.`);
  return undefined;
}

/** Puts each file in its attempt, and gives back what has none. */
function fileAway(items: Item[], names: Map<FileItem, BlackboardName>, attempts: Map<string, StoredAttempt>): Item[] {
  const listings = [...attempts.values()].flatMap((attempt) =>
    [...(attempt.receipt?.files ?? [])].map(([stored, original]) => ({ stored, original, attempt })),
  );
  const listed = grouped(listings, ({ stored }) => stored);
  const strays: Item[] = [];
  for (const item of items) {
    const name = isFile(item) ? names.get(item) : undefined;
    if (name && name.file === undefined) continue;
    const claims = listed.get(item.name.normalize()) ?? [];
    const own = name && attempts.get(keyOf(name));
    const claim = claims.length === 1 ? claims[0] : claims.find(({ attempt }) => attempt === own);
    if (isFile(item) && claim) {
      claim.attempt.files.push({ item, name: claim.original });
    } else if (isFile(item) && name?.file && claims.length === 0) {
      const attempt = own ?? { ...name, files: [] };
      attempts.set(keyOf(name), attempt);
      attempt.files.push({ item, name: name.file });
    } else {
      strays.push(item);
    }
  }
  return strays;
}

/** Without a receipt, the username is what follows the title, which the other attempts reveal. */
function usernames(attempts: StoredAttempt[], notes: string[]): (attempt: StoredAttempt) => string | undefined {
  const known = attempts.flatMap(({ head, receipt }) => {
    const ending = `_${receipt?.username}`;
    return receipt?.username && head.endsWith(ending) ? head.slice(0, -ending.length) : (receipt?.assignment ?? []);
  });
  const titles = [...new Set(known)].sort((a, b) => b.length - a.length);
  const titleOf = (head: string): string | undefined => titles.find((title) => `${head}_`.startsWith(`${title}_`));
  const unknown = attempts.filter(({ head, receipt }) => !receipt?.username && titleOf(head) === undefined);
  const guess = sharedTitle(unknown.map(({ head }) => head));
  if (unknown.length > 0) {
    notes.push(
      `For ${count(unknown.length, 'attempt')} no receipt gives the username, so it was guessed from the files' names. Check the ids.`,
    );
  }
  return ({ head, receipt }) => {
    if (receipt?.username) return receipt.username;
    const title = titleOf(head) ?? guess ?? (head.includes('_') ? head.slice(0, head.lastIndexOf('_')) : head);
    return head.slice(title.length + 1) || undefined;
  };
}

/** The longest start, up to a `_`, that they all share. */
function sharedTitle([first = '', ...others]: string[]): string | undefined {
  return [...first.matchAll(/_(?=.)/g)]
    .map(({ index }) => first.slice(0, index))
    .findLast((title) => others.every((head) => head.startsWith(`${title}_`)));
}

function doubtsAbout({ at, receipt, files }: StoredAttempt, username: string): string[] {
  const attempt = `${shown(username)}'s attempt of ${at.replace('T', ' ')}`;
  const absent = [...(receipt?.files ?? [])].filter(
    ([stored, original]) => !files.some(({ item, name }) => item.name.normalize() === stored || name === original),
  );
  if (absent.length > 0) {
    return [
      `The receipt for ${attempt} lists ${some(absent.map(([, original]) => original))}, which the download lacks.`,
    ];
  }
  return files.length === 0 ? [`${attempt} has no files.`] : [];
}

function studentOf(username: string, stored: StoredAttempt[]): FoundStudent {
  const attempts = [...grouped(stored, ({ at }) => at)].map(([at, parts]) => ({
    at,
    entries: async (): Promise<UploadEntry[]> =>
      parts.flatMap(({ files }) => files.map(({ item, name }) => ({ ...item.entry, path: name }))),
  }));
  const name = stored.find(({ receipt }) => receipt?.name)?.receipt?.name;
  return { id: username, studentId: username, name, source: `the username ${username}`, attempts };
}
