import type { Code, CodeSources, Questions } from '../languages/code.ts';
import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';
import { loadParser, type TreeParser } from '../languages/parser.ts';

/** For a language that serves some rule. The caller frees it. */
export async function openCode(
  language: Language,
  work: Omit<CodeSources, 'isInLanguage' | 'parserOf'>,
): Promise<Code & Questions> {
  const { name, syntax } = language;
  const tools = await syntax?.load?.();
  if (!syntax || !tools?.openCode) throw new Error(`${name} has answers for rules, but no openCode.`);
  const isInLanguage = (path: string): boolean => languageOf(path) === language;
  const { files, handout } = work;
  const paths = Object.keys({ ...files, ...handout.provided, ...handout.starter }).filter(isInLanguage);
  const parsers = new Map<string, TreeParser>();
  for (const path of paths) parsers.set(path, await loadParser(syntax.grammar(path)));
  const parser = await loadParser(syntax.grammar(paths[0] ?? ''));
  const parserOf = (path: string): TreeParser => parsers.get(path) ?? parser;
  return tools.openCode(parser, { ...work, isInLanguage, parserOf }) as Code & Questions;
}
