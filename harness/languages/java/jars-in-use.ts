import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { DiagnosticError, messageOf } from '../../model/diagnostic.ts';
import type { Jar } from './find.ts';

/** Those that are required, and those whose classes they use. Any other may be staff's own, such as a solution. */
export async function jarsInUse(jars: Jar[]): Promise<Jar[]> {
  const all = await Promise.all(jars.map(outlineOf));
  const used = new Set(all.filter(({ jar }) => jar.isRequired));
  for (const { names, classes: own } of used) {
    for (const other of all) if ([...other.classes].some((name) => names.has(name) && !own.has(name))) used.add(other);
  }
  return all.filter((each) => used.has(each)).map(({ jar }) => jar);
}

/** The classes in packages that a jar has, and the names that they mention. */
async function outlineOf(jar: Jar) {
  const [classes, names] = [new Set<string>(), new Set<string>()];
  const zip = await yauzl.fromBufferPromise(jar.content).catch((error) => {
    throw new DiagnosticError({
      message: `${jar.name}.jar cannot be read: ${messageOf(error)}`,
      fix: 'Replace it, or remove it.',
    });
  });
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('.class')) continue;
    classes.add(entry.fileName.slice(0, -'.class'.length));
    const text = (await buffer(await zip.openReadStreamPromise(entry))).toString('latin1');
    // A name follows its length, which may look like a letter.
    for (const word of text.split(/[^\w$/]+/)) if (word.includes('/')) names.add(word).add(word.slice(1));
  }
  return { jar, classes, names };
}
