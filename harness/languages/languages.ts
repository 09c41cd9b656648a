import { posix } from 'node:path';
import { cCpp } from './c-cpp/language.ts';
import { java } from './java/language.ts';
import { javascript } from './javascript/language.ts';
import type { Language } from './language.ts';
import { python } from './python/language.ts';

export const languages: Language[] = [cCpp, python, java, javascript];

/** By the extension of a path, or of a glob. */
export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path).toLowerCase();
  return languages.find(({ extensions }) => extensions.includes(extension));
}
