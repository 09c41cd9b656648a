import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findTool, isExecutable } from '../../sandbox/find-tool.ts';
import { list } from '../../text/words.ts';
import { NotInstalled } from '../runtimes/declare.ts';

export interface Jdk {
  java: string;
  javac: string;
  /** Such as 17. Absent where it does not say. */
  version?: number;
}

export interface Jar {
  name: string;
  digest: string;
  content: Buffer;
  /** The assignment names it. */
  isRequired: boolean;
}

const systemJars = '/usr/share/java';

/** It holds JUnit 5, JUnit 4 and Hamcrest. */
export const junitJar = 'junit-platform-console-standalone';

/** That of the wanted version if there is one, or else the first that is no older. */
export function findJdk(wanted: string | undefined): Jdk {
  const onPath = findTool('javac');
  const homes = [process.env.JAVA_HOME, onPath && dirname(dirname(realpathSync(onPath))), ...pathsIn('/usr/lib/jvm')];
  const all = homes.flatMap((home): Jdk | [] => {
    if (!home || !isExecutable(join(home, 'bin/javac'))) return [];
    const release = existsSync(join(home, 'release')) ? readFileSync(join(home, 'release'), 'utf8') : '';
    const version = Number(/^JAVA_VERSION="(\d+)/m.exec(release)?.[1]) || undefined;
    return { java: realpathSync(join(home, 'bin/java')), javac: realpathSync(join(home, 'bin/javac')), version };
  });
  const least = Number(wanted ?? 17);
  const found =
    all.find(({ version }) => wanted && version === least) ?? all.find(({ version = least }) => version >= least);
  if (found) return found;
  throw new NotInstalled(
    `No JDK for Java ${least} or later was found.`,
    `On Ubuntu, Debian or WSL run \`sudo apt install openjdk-${least}-jdk-headless\`; on a Mac, \`brew install --cask temurin\`.`,
  );
}

/** With any that is required come all the course's, which it may need in turn. */
export function findJars(requires: string[], course: string | undefined): Jar[] {
  if (requires.length === 0) return [];
  const jarsIn = (folder: string): string[] =>
    pathsIn(folder).filter((path) => /\.jar$/i.test(path) && existsSync(path));
  const own = course ? jarsIn(join(course, 'lib')) : [];
  const stem = (name: string): string => name.replace(/.*\/|\.jar$/gi, '').toLowerCase();
  const found = requires.map(
    (name) =>
      own.find((path) => `${stem(path)}-`.startsWith(`${stem(name)}-`)) ??
      jarsIn(systemJars).find((path) => stem(path) === stem(name)),
  );
  const missing = requires.filter((_, index) => !found[index]).map(stem);
  if (missing.length > 0) {
    throw new NotInstalled(
      `This assignment requires ${list(missing)}, and there is no such jar in the course's lib/ or in ${systemJars}.`,
      `In the course's folder, run \`mkdir -p lib && cp ${missing.map((name) => `/path/to/${name}.jar`).join(' ')} lib/\`. A version may follow the name.${missing.includes(junitJar) ? ` Maven Central has ${junitJar}, and so has Debian: \`sudo apt install junit5\`.` : ''}`,
      true,
    );
  }
  return [...new Set([...own, ...(found as string[])])].map((path) => {
    const content = readFileSync(path);
    const digest = createHash('sha256').update(content).digest('hex');
    return { name: stem(path), content, digest, isRequired: found.includes(path) };
  });
}

function pathsIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : [];
}
