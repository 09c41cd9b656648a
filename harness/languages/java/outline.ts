import type { Text } from '../../model/text.ts';

/** What must be known of a source before it is compiled. */
export interface Outline {
  /** Empty for the default package. */
  package: string;
  /** Its top-level types, with where the word `public` stands before one. */
  types: { name: string; publicAt?: number }[];
  /** The classes that have a main method, as the JVM names them within the package. Empty text is a class with no name. */
  mains: string[];
  /** With comments and literals blanked. */
  code: Text;
}

const notCode = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:(?<!\\)"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const landmark =
  /[{};]|\bpublic\b|(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)(?=\s*[{(<]|\s+\w)|\bvoid\s+main\s*\((?=\s*\)|[^,)]*\bString\b[^,)]*\))/gu;

export function outlineOf(source: Text): Outline {
  const code = source.replace(notCode, (text) => text.replace(/./g, ' '));
  const outline: Outline = {
    package: /^\s*package\s+([\p{L}\d_$]+(?:\.[\p{L}\d_$]+)*)\s*;/u.exec(code)?.[1] ?? '',
    types: [],
    mains: [],
    code,
  };
  const blocks: (string | undefined)[] = [];
  let [name, publicAt]: [string?, number?] = [];
  for (const { 0: text, 1: declared, index } of code.matchAll(landmark)) {
    if (declared) name = declared;
    else if (text === 'public') publicAt = index;
    else if (text.startsWith('void')) outline.mains.push(...(blocks.includes(undefined) ? [] : [blocks.join('$')]));
    else {
      if (text === '{' && name && blocks.length === 0) outline.types.push({ name, publicAt });
      if (text === '{') blocks.push(name);
      if (text === '}') blocks.pop();
      [name, publicAt] = [undefined, undefined];
    }
  }
  return outline;
}
