import type { Language } from '../language.ts';
import { endOf, uncaught } from '../stop.ts';
import { syntax } from './syntax/syntax.ts';

const errors: [RegExp, string][] = [
  [
    /illegal character: '\\ufeff'|unmappable character/,
    'it is not saved as plain UTF-8. Save it again as UTF-8, without a byte-order mark (BOM)',
  ],
  [
    /^cannot find symbol/,
    'a name on this line is not declared. Check its spelling, and that the right import is there',
  ],
  [/^';' expected/, 'a semicolon is missing here, or at the end of the line before'],
  [/reached end of file while parsing/, 'a closing brace } is missing, here or further up'],
];

export const java: Language = {
  id: 'java',
  name: 'Java',
  extensions: ['.java'],
  syntax,
  tools: { javac: 'assignments in Java' },
  packages: { java: 'default-jdk-headless', javac: 'default-jdk-headless' },
  folderOf(source) {
    const code = source.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, ' ');
    return (/^\s*package\s+([\p{L}\d_$]+(?:\.[\p{L}\d_$]+)*)\s*;/u.exec(code)?.[1] ?? '').replaceAll('.', '/');
  },
  explainCrash(stderr, signal) {
    // A stack overflow's trace is too long to look for from the end.
    const trace = endOf(stderr.slice(Math.max(0, stderr.lastIndexOf('Exception in thread "'))).slice(0, 8000));
    const exception = /Exception in thread ".*?" (.+)/.exec(trace)?.[1];
    const [, file, line] = /^\s+at (?!java\.|jdk\.)\S+\((\S+):(\d+)\)/m.exec(trace) ?? [];
    return exception && !signal ? uncaught(exception, file, line, 'java.lang.OutOfMemoryError') : undefined;
  },
  explainError: (message) => errors.find(([pattern]) => pattern.test(message))?.[1],
};
