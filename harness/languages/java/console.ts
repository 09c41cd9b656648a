import type { FileSet, Text } from '../../model/text.ts';
import { supportFile } from '../runtimes/support.ts';
import { outlineOf } from './outline.ts';

const theConsole = /(?<![\w.])(?:System\s*\.\s*console\s*\(\s*\)|(?:java\.io\.)?Console\b)/g;

/** `System.console()` is null on a pipe. A program that has no other way to read gets support/Console.java in its place. */
export function withConsole(texts: FileSet): FileSet {
  if (!Object.values(texts).some((text) => text.includes('console'))) return texts;
  const code = Object.values(texts)
    .map((text) => outlineOf(text).code)
    .join('\n');
  const needsIt = /\bSystem\s*\.\s*console\b/.test(code) && /\.\s*(readLine|readPassword|reader)\s*\(/.test(code);
  if (!needsIt || /\bSystem\s*\.\s*in\b|\b(class|interface|enum|record)\s+Console\b/.test(code)) return texts;
  return {
    ...Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, replaced(text)])),
    'gradecase/Console.java': supportFile('java/Console.java').toString(),
  };
}

/** Every line keeps its number. */
function replaced(source: Text): Text {
  const { code } = outlineOf(source);
  return source.replace(theConsole, (found, at: number) => {
    if (!code.startsWith(found, at)) return found;
    return found.startsWith('System') ? `gradecase.Console${found.slice('System'.length)}` : 'gradecase.Console';
  });
}
