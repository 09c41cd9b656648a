import { posix } from 'node:path';
import type { Toolchain } from '../model/assignment.ts';
import type { Builder } from './builder.ts';
import { cCpp } from './c-cpp/language.ts';
import { commands } from './commands/language.ts';
import { java } from './java/language.ts';
import { javascript } from './javascript/language.ts';
import type { Language } from './language.ts';
import { python } from './python/language.ts';
import type { Framework } from './tester.ts';

export const languages: Language[] = [cCpp, python, java, javascript, commands];

export const builders: Builder[] = languages.flatMap(({ builder }) => builder ?? []);

export const frameworks: Record<string, Framework> = Object.assign({}, ...builders.map((each) => each.frameworks));

/** By the extension of a path, or of a glob. */
export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path).toLowerCase();
  return languages.find(({ extensions }) => extensions.includes(extension));
}

export function isHeader(path: string): boolean {
  return languageOf(path)?.headers?.includes(posix.extname(path).toLowerCase()) ?? false;
}

export function builderOf({ kind }: Toolchain): Builder {
  return builders.find(({ keys }) => kind in keys) as Builder;
}

/** The first answer that any language has. An author's commands may start a compiler or a program in any of them. */
export function askLanguages<Answer>(ask: (language: Language) => Answer | undefined): Answer | undefined {
  return languages.map(ask).find((answer) => answer !== undefined);
}

/** For showing and comparing a file, for which a kindred language's syntax will do. */
export function nearestSyntax(path: string): Language['syntax'] {
  const extension = posix.extname(path).toLowerCase();
  return languageOf(path)?.syntax ?? languages.find(({ syntax }) => syntax?.alsoReads?.includes(extension))?.syntax;
}
