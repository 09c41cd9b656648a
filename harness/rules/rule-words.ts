import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Language } from '../languages/language.ts';
import { languages } from '../languages/languages.ts';

type Files = { path: string }[];

/** The extensions of a language that these files or globs name. A glob that takes any file names none. */
export function extensionsIn(files: Files, { extensions }: Language): string[] {
  const endings = files.map(({ path }) =>
    posix
      .basename(path)
      .toLowerCase()
      .replace(/^[^{]*\./, '*.'),
  );
  const fits = (extension: string, glob: string): boolean =>
    picomatch.isMatch(`a${extension}`, glob.replace(/[^{,]*\./g, '*.'));
  return extensions.filter((extension) => endings.some((glob) => fits(extension, glob) && !fits('.unknown', glob)));
}

export const languagesIn = (files: Files): Language[] =>
  languages.filter((each) => extensionsIn(files, each).length > 0);

/** Whether the files are all C and C++. */
export function includesOnly(files: Files): boolean {
  const found = languagesIn(files);
  return found.length > 0 && found.every(({ headers }) => headers);
}

/** Whether a rule on these files can be worded as for C and C++. */
export const speaksC = (files: Files): boolean => languagesIn(files).every(({ headers }) => headers);

export function importWords(files: Files): Record<'noun' | 'verb' | 'done', string> {
  return speaksC(files)
    ? { noun: '#include', verb: 'include', done: 'included' }
    : { noun: 'import', verb: 'import', done: 'imported' };
}
