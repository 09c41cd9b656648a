import type { Code, CodeSources, Questions } from '../languages/code.ts';
import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';
import { loadParser } from '../languages/parser.ts';

/** For a language that serves some rule. The caller frees it. */
export async function openCode(language: Language, work: Omit<CodeSources, 'isInLanguage'>): Promise<Code & Questions> {
  const { name, syntax } = language;
  const tools = await syntax?.load?.();
  if (!syntax || !tools?.openCode) throw new Error(`${name} has answers for rules, but no openCode.`);
  const isInLanguage = (path: string): boolean => languageOf(path) === language;
  const parser = await loadParser(syntax.grammar(Object.keys(work.files).find(isInLanguage) ?? ''));
  return tools.openCode(parser, { ...work, isInLanguage }) as Code & Questions;
}
