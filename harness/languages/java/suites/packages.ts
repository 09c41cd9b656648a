import type { Jar } from '../find.ts';
import { type Outline, outlineOf } from '../outline.ts';
import type { JavaSource } from '../sources.ts';

/** The student's sources, moved to the packages in which the suite looks for them. Every line keeps its number. */
export function inSuitesPackages(sources: JavaSource[], suite: Outline[], jars: Jar[]): JavaSource[] {
  // A jar lists its entries uncompressed.
  const isLibrary = (name: string): boolean =>
    /^javax?\./.test(name) || jars.some(({ content }) => content.includes(`${name.replaceAll('.', '/')}/`));
  const own = sources.filter(({ owner }) => owner === 'student');
  const homes = new Map<string, string[]>();
  for (const source of own) {
    const wanted = source.types.flatMap(({ name }) => suite.map((test) => homesOf(name, test, suite, isLibrary)));
    homes.set(source.package, [...(homes.get(source.package) ?? []), ...wanted.flat()]);
  }
  let moved = sources;
  for (const [from, [to, ...others]] of homes) {
    if (to === undefined || to === from || others.includes(from)) continue;
    const names = own.flatMap((each) => (each.package === from ? each.types.map(({ name }) => name) : []));
    moved = moved.map((source) => (source.owner === 'student' ? move(source, from, to, names) : source));
  }
  return moved;
}

/** Where a test would find a class of this name, likeliest first. */
function homesOf(name: string, test: Outline, suite: Outline[], isLibrary: (name: string) => boolean): string[] {
  const word = `${name.replaceAll('$', '\\$')}(?![\\p{L}\\d_])`;
  if (!new RegExp(`(?<![\\p{L}\\d_])${word}`, 'u').test(test.code)) return [];
  const imported = new RegExp(`\\bimport\\s+(?:static\\s+)?([\\w.]+)\\.${word}`, 'u').exec(test.code)?.[1];
  if (imported) return isLibrary(imported) ? [] : [imported];
  const opened = [...test.code.matchAll(/\bimport\s+([\w.]+)\.\*/g)].map(([, each]) => each as string);
  const isSuites = (each: string): boolean => suite.some((other) => other.package === each);
  const others = opened.filter((each) => !isLibrary(each));
  return [...others.filter((each) => !isSuites(each)), test.package, ...others.filter(isSuites)];
}

function move(source: JavaSource, from: string, to: string, names: string[]): JavaSource {
  let { content } = source;
  const edit = (pattern: RegExp, replacement: string): void => {
    for (const { 0: text, index } of [...outlineOf(content).code.matchAll(pattern)].reverse())
      content =
        content.slice(0, index) + replacement + text.replace(/[^\r\n]/g, '') + content.slice(index + text.length);
  };
  if (from) {
    const prefix = `${from.replace(/[.$]/g, '\\$&')}\\.`;
    const name = `(?:${names.join('|').replaceAll('$', '\\$')})\\b`;
    if (!to) edit(new RegExp(`\\bimport\\s+${prefix}(?:${name}|\\*)\\s*;`, 'g'), '');
    edit(new RegExp(`(?<![\\w.])${prefix}(?=${name}|\\*)`, 'g'), to && `${to}.`);
  }
  if (source.package === from) {
    edit(/\bpackage\s+[^;]+;/g, '');
    if (to) content = `package ${to}; ${content}`;
  }
  return { ...source, ...outlineOf(content), content };
}
