import type { Language } from '../languages/language.ts';
import { type Diagnostic, DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Rule } from '../model/rule.ts';
import { type Cache, noCache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { openCode } from './open-code.ts';
import { extensionsIn } from './rule-words.ts';
import { languagesServing, ruleKindOf } from './rules.ts';

/** Throws one `DiagnosticError` with the mistakes that only a parser can find. With `cache`, it is seldom loaded. */
export async function validateRules(rules: Rule[], cache: Cache = noCache): Promise<void> {
  const diagnostics: Diagnostic[] = [];
  for (const { check, place } of rules) {
    const { validate, ...kind } = ruleKindOf(check);
    if (!validate) continue;
    // One file's name for each grammar.
    const samplesOf = (language: Language, extensions: string[]) =>
      [...new Map(extensions.map((each) => [language.syntax?.grammar(each), `a${each}`])).values()].map((path) => ({
        language,
        path,
      }));
    const serving = languagesServing(kind);
    const named = serving.flatMap((language) => samplesOf(language, extensionsIn(check.files, language)));
    const samples = named[0] ? named : serving.flatMap((language) => samplesOf(language, language.extensions));
    const found: Omit<Diagnostic, 'place'>[][] = [];
    for (const { language, path } of samples) {
      const mistakes = await cache.remember(digestOf(['rule', buildId(), path, check]), async () => {
        const handout = { title: '', provided: {}, starter: {} };
        const code = await openCode(language, { files: { [path]: '' }, origins: {}, handout });
        const mistakes = validate(check, code, language, path);
        code.free();
        return mistakes;
      });
      found.push(mistakes);
    }
    // Where the files may be in any language, it need only be right in one.
    const mistakes = named[0] ? found.flat() : found.every(({ length }) => length > 0) ? (found[0] ?? []) : [];
    for (const mistake of new Map(mistakes.map((each) => [each.message, each])).values())
      diagnostics.push({ place, ...mistake });
  }
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
}
