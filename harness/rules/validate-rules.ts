import { languageOf } from '../languages/languages.ts';
import { type Diagnostic, DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Rule } from '../model/rule.ts';
import { type Cache, noCache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { openCode } from './open-code.ts';
import { languagesServing, ruleKindOf } from './rules.ts';

/** Throws one `DiagnosticError` with the mistakes that only a parser can find. With `cache`, it is seldom loaded. */
export async function validateRules(rules: Rule[], cache: Cache = noCache): Promise<void> {
  const diagnostics: Diagnostic[] = [];
  for (const { check, place } of rules) {
    const { validate, ...kind } = ruleKindOf(check);
    if (!validate) continue;
    for (const language of languagesServing(kind)) {
      if (!check.files.some(({ path }) => (languageOf(path) ?? language) === language)) continue;
      const mistakes = await cache.remember(digestOf(['rule', buildId(), language.id, check]), async () => {
        const handout = { title: '', provided: {}, starter: {} };
        const code = await openCode(language, { files: {}, origins: {}, handout });
        const found = validate(check, code, language);
        code.free();
        return found;
      });
      diagnostics.push(...mistakes.map((mistake) => ({ place, ...mistake })));
    }
  }
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
}
