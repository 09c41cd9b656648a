import type { Destination, Needs, Offer } from '../needs.ts';
import { type RuntimeBuild, requiredBy, versionOf } from '../runtimes/declare.ts';
import { findJars } from './find.ts';

/** Those with long support, which Ubuntu keeps. Each compiles for any earlier version. */
const lasting = [17, 21, 25];

export async function needs(toolchains: RuntimeBuild[]): Promise<Needs | undefined> {
  if (toolchains.length === 0) return undefined;
  const wanted = Number(versionOf(toolchains) ?? 17);
  const version = lasting.find((each) => each >= wanted) ?? wanted;
  return {
    names: [`a JDK for Java ${wanted} or later`],
    versions: { java: String(version) },
    gradescope: { packages: [`openjdk-${version}-jdk-headless`] },
  };
}

export async function offer(
  toolchains: RuntimeBuild[],
  { course }: Pick<Destination, 'course'>,
): Promise<Offer | undefined> {
  const jars = findJars(requiredBy(toolchains), course);
  if (jars.length === 0) return undefined;
  return {
    libraries: jars.map(({ name, digest }) => `${name}.jar (${digest.slice(0, 8)})`),
    async files(forStudents) {
      const given = forStudents ? await (await import('./jars-in-use.ts')).jarsInUse(jars) : jars;
      return Object.fromEntries(given.map(({ name, content }) => [`lib/${name}.jar`, content]));
    },
  };
}
