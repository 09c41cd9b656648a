import type { FileSet, Text } from '../../model/text.ts';
import { supportFile } from '../runtimes/support.ts';
import { outlineOf } from './outline.ts';

const newWriter = /\bnew\s+(?:java\.io\.)?(?:PrintWriter|PrintStream|BufferedWriter|OutputStreamWriter)\s*\(/g;

/** Hands each buffered writer on standard output to support/Flushing.java. Every line keeps its number. */
export function withWritersFlushed(texts: FileSet): FileSet {
  const changed = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, wrapped(text)]));
  const isUsed = Object.keys(texts).some((path) => changed[path] !== texts[path]);
  return isUsed ? { ...changed, 'gradecase/Flushing.java': supportFile('java/Flushing.java').toString() } : texts;
}

function wrapped(source: Text): Text {
  const { code } = outlineOf(source);
  let [text, done] = ['', 0];
  for (const { 0: opening, index } of code.matchAll(newWriter)) {
    if (index < done) continue;
    let end = index + opening.length;
    for (let depth = 1; depth > 0 && end < code.length; end++)
      depth += Number(code[end] === '(') - Number(code[end] === ')');
    if (!/\b(System|FileDescriptor)\s*\.\s*out\b/.test(code.slice(index, end)) || /^\s*\{/.test(code.slice(end)))
      continue;
    text += `${source.slice(done, index)}gradecase.Flushing.onCrash(${source.slice(index, end)})`;
    done = end;
  }
  return text + source.slice(done);
}
