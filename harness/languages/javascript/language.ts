import type { Language } from '../language.ts';
import { endOf, uncaught } from '../stop.ts';
import { syntax } from './syntax/syntax.ts';

export const javascript: Language = {
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx'],
  syntax,
  keepsFolders: () => true,
  explainCrash(whole, signal) {
    const stderr = endOf(whole);
    const exception = /^(\w*Error\b.*)\n(?:.*\n){0,10}? {4}at /m.exec(stderr)?.[1];
    // A syntax error has no frame of the student's, only a heading.
    const [, file, line] =
      /^ {4}at (?:.*\()?(?!node:)([^()\s]+):(\d+):\d+\)?/m.exec(stderr) ??
      /^(?!node:)(\S+\.\w+):(\d+)$/m.exec(stderr) ??
      [];
    return exception && !signal ? uncaught(exception, file, line) : undefined;
  },
};
