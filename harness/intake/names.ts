import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isHeader, languageOf } from '../languages/languages.ts';
import type { WantedFile } from '../model/assignment.ts';

/** What browsers and file managers add to a second file of one name: `King (1).cpp`, `King - Copy.cpp`. */
const copyMark = /(?<=.)(?: ?\(\d{1,3}\)| - copy| copy(?: \d{1,3})?| \d(?=\.))+(?=(?:\.\w+)*$)/i;

const documentEnding = /^\.(docx?|pdf|rtf|odt|pages|lnk|png|jpe?g|txt)$/;

export function nameOf(path: string): string {
  return posix.basename(path).normalize();
}

const matchers = new Map<string, (path: string) => boolean>();

/** Whether a path in an upload has the name that is wanted, wherever it lies. */
export function hasWantedName({ path, match }: WantedFile, candidate: string, nocase = false): boolean {
  const pattern = (match ?? posix.basename(path)).normalize();
  const key = `${nocase} ${pattern}`;
  const matches = matchers.get(key) ?? picomatch(pattern.includes('/') ? `**/${pattern}` : pattern, { nocase });
  matchers.set(key, matches);
  return matches(pattern.includes('/') ? candidate.normalize() : nameOf(candidate));
}

/** Whether it has that name but for letter case and what editors and browsers add. */
export function hasNearName(file: WantedFile, candidate: string): boolean {
  const folder = posix.dirname(candidate);
  return mendedNames(nameOf(candidate)).some((name) => hasWantedName(file, posix.join(folder, name), true));
}

export function isWanted(wanted: WantedFile[], candidate: string): boolean {
  return wanted.some((file) => hasNearName(file, candidate));
}

/** The name itself, then what it may have been meant to be, the least changed first. */
export function mendedNames(name: string): string[] {
  if (name.length > 255) return [name];
  const unmarked = withoutCopyMark(name.trim()).replace(/\s+(?=\.\w+$)/, '');
  // Windows hides endings, so Notepad's .txt and a second .cpp go unseen.
  const withOneEnding = (each: string): string => each.replace(/\.txt$/i, '').replace(/(\.\w+)\1$/i, '$1');
  return [...new Set([name, unmarked, withOneEnding(name), withOneEnding(withoutCopyMark(unmarked))])];
}

export function withoutCopyMark(name: string): string {
  return name.length > 255 ? name : name.replace(copyMark, '');
}

/** Too unlike the wanted name to be taken for it, yet probably what the student meant: `King.docx`, `King.h`. */
export function resembles(wantedName: string, name: string): boolean {
  const [wanted, found] = [posix.parse(wantedName.toLowerCase()), posix.parse(name.toLowerCase())];
  if (documentEnding.test(found.ext)) return found.name === wanted.name || found.name === wanted.base;
  const language = languageOf(name);
  const isAlike = language?.headers && language === languageOf(wantedName) && isHeader(name) === isHeader(wantedName);
  return found.name === wanted.name && Boolean(isAlike);
}
