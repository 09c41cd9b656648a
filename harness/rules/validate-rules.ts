import { type CppParser, loadCppParser } from '../languages/c-cpp/syntax/parser.ts';
import { type Diagnostic, DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Rule } from '../model/rule.ts';
import type { FileSet } from '../model/text.ts';
import { type Cache, noCache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { quote, suggest } from '../yaml/suggest.ts';

type Mistake = Omit<Diagnostic, 'place'>;

/**
 * Throws one `DiagnosticError` with the mistakes that only the parser can find. It is loaded only if a rule has a
 * query or a class of ours to find, and `cache` does not already know that rule.
 */
export async function validateRules(rules: Rule[], cache: Cache = noCache): Promise<void> {
  const diagnostics: Diagnostic[] = [];
  for (const { check, place } of rules) {
    if (check.kind !== 'query' && check.kind !== 'no-extra-methods') continue;
    const mistakes = await cache.remember(digestOf(['rule', buildId(), check]), async () => {
      const parser = await loadCppParser();
      return check.kind === 'query'
        ? queryMistakes(check.query, parser)
        : unknownClasses(check.classes, check.originals, parser);
    });
    diagnostics.push(...mistakes.map((mistake) => ({ place, ...mistake })));
  }
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
}

function queryMistakes(source: string, parser: CppParser): Mistake[] {
  try {
    const query = parser.query(source);
    const unknown = query.predicates.flat()[0];
    if (unknown) {
      return [
        {
          message: `The query has an unknown predicate, #${unknown.operator}`,
          fix: 'Use #eq?, #match? or #any-of?, or one of them with not-.',
        },
      ];
    }
    if (
      query.captureQuantifiers.length === 0 ||
      query.captureQuantifiers.some((pattern) => pattern.every((times) => times === 0))
    ) {
      return [
        {
          message: 'A pattern in this query captures nothing, so a finding would have no place.',
          fix: 'Put @found after the node to point at.',
        },
      ];
    }
    const [unseen] = /\bpreproc_(if|ifdef|elif|elifdef|else)\b/.exec(source) ?? [];
    const fix = 'Remove it: conditional directives are taken out before a query runs.';
    return unseen ? [{ message: `${quote(unseen)} can never match.`, fix }] : [];
  } catch (error) {
    const fix = "Correct it. The names of nodes and fields are those of tree-sitter-cpp's grammar.";
    return [{ message: `This is not a tree-sitter query for C++: ${messageOf(error).replace(/\s+/g, ' ')}`, fix }];
  }
}

async function unknownClasses(names: string[], originals: FileSet, parser: CppParser): Promise<Mistake[]> {
  const [{ CppFile }, { outlineOf }] = await Promise.all([
    import('../languages/c-cpp/syntax/file.ts'),
    import('../languages/c-cpp/syntax/outline.ts'),
  ]);
  const defined = Object.entries(originals).flatMap(([path, content]) => {
    const file = new CppFile(parser, path, content);
    const found = outlineOf(file).classes.flatMap(({ parts }) => parts.map((_, from) => parts.slice(from).join('::')));
    file.free();
    return found;
  });
  return names
    .filter((name) => !defined.includes(name))
    .map((name) => ({
      message: `No provided or starter file defines the class ${quote(name)}.`,
      fix: suggest(name, defined, 'Provide the header that declares its member functions.'),
    }));
}
