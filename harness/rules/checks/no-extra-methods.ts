import { languageOf } from '../../languages/languages.ts';
import { listOf, quote, suggest } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { codeNames } from '../rule-values.ts';
import { speaksC } from '../rule-words.ts';

export const noExtraMethods = ruleKind({
  schema: codeNames,
  description: 'Classes that may have only the member functions that we declared.',
  read(classes, { ours }) {
    const hasClasses = (path: string) => languageOf(path)?.syntax?.answers?.includes('extraMethods');
    return { classes, originals: Object.fromEntries(Object.entries(ours()).filter(([path]) => hasClasses(path))) };
  },
  write: ({ classes }) => classes,
  title: ({ classes, files }) =>
    `No extra ${speaksC(files) ? 'member functions' : 'methods'} in ${listOf(classes, 'or')}`,
  holds: 'in-each-file',
  asks: 'extraMethods',
  validate({ classes, originals }, code, _, path) {
    const defined = code.classNames(code.open(originals));
    return classes
      .filter((name) => !defined.includes(name))
      .map((name) => ({
        message: `No provided or starter file defines the class ${quote(name)}.`,
        fix: suggest(
          name,
          defined,
          speaksC([{ path }])
            ? 'Provide the header that declares its member functions.'
            : 'Put the class, with its methods, in starter/.',
        ),
      }));
  },
  check: ({ classes, originals }, { files, code }) => code.extraMethods(classes, originals, files),
});
