import { posix } from 'node:path';
import type { Place } from '../model/diagnostic.ts';
import type { Verdict } from '../model/evidence.ts';
import type { Text } from '../model/text.ts';
import { draw } from '../text/draw.ts';
import { list } from '../text/words.ts';
import type { BuildTree, TreeFile } from './build-tree.ts';

/** The crash or limit that ended a run. */
export interface Stop {
  verdict: Verdict;
  /** Follows "your program". */
  predicate: string;
  cause: string;
  advice?: string;
  place?: Place;
  /** The student's line at that place. */
  sourceLine?: string;
}

/** The program that stopped. */
export interface Scene {
  tree: BuildTree;
  /** The libraries that the course offers, where it declares them. */
  requires?: string[];
}

export const badIndex = 'Look for an index outside an array or string';

export const noSuchFile =
  'Your program does not run on your computer here. Open a file by the name that the assignment gives, with the same capitals and no folders of your own.';

/** What a runtime said of an exception. */
export interface Trace {
  /** Its type, and then its message. */
  exception: string;
  /** The deepest first, without the runtime's own. A path may begin with folders that are not the tree's. */
  frames: { file: string; line: number }[];
  isOutOfMemory?: boolean;
  advice?: string;
}

/** For a runtime that says where an exception was thrown, and then exits with a status. */
export function uncaught({ exception, frames, isOutOfMemory, advice }: Trace, scene?: Scene): Stop {
  const type = exception.split(/[: ]/, 1)[0] as string;
  const inTree = frames.map(({ file, line }) => ({ file: scene && fileAt(file, scene.tree), line }));
  const own = inTree.find(({ file }) => file?.owner === 'student');
  const [file, line] = scene ? [own?.file?.origin, own?.line] : [frames[0]?.file.replace(/.*\//, ''), frames[0]?.line];
  const place = file ? { file: draw(file), line } : undefined;
  const sourceLine = own?.file?.content.split(/\r\n?|\n/)[own.line - 1]?.trim();
  return {
    verdict: isOutOfMemory ? 'memory-limit' : 'crashed',
    predicate: `crashed${place ? ` at ${place.file}:${place.line}` : ''} with ${draw(exception.replace(/\.$/, ''), 140)}`,
    cause: `exception:${type}`,
    advice: advice && draw(advice, 400),
    place,
    sourceLine: sourceLine && draw(sourceLine, 120),
  };
}

function fileAt(path: string, tree: BuildTree): TreeFile | undefined {
  const paths = Object.keys(tree).sort((a, b) => b.length - a.length);
  const found =
    paths.find((each) => `/${path}`.endsWith(`/${each}`)) ??
    paths.find((each) => posix.basename(each) === posix.basename(path));
  return found === undefined ? undefined : tree[found];
}

/** A pattern for a message, and what it means to a beginner, in which `$1` is the pattern's first group. */
export type Meanings = [RegExp, string][];

export function meaningOf(message: string, meanings: Meanings): string | undefined {
  const [pattern, meaning] = meanings.find(([each]) => each.test(message)) ?? [];
  const groups = pattern?.exec(message);
  return meaning?.replace(/\$(\d)/g, (_, number) => groups?.[number] ?? '');
}

/** For an import of something that is not there. */
export function whatIsOffered(standard: string, { requires }: Partial<Scene> = {}): string {
  return `Check its spelling, and that you handed it in if it is yours.${requires ? ` This course offers ${requires.length > 0 ? list([standard, ...requires]) : `only ${standard}`}.` : ''}`;
}

/** Bounded in lines and in their length, so that no pattern can take long. */
export function endOf(stderr: Text): Text {
  return stderr
    .slice(-16_000)
    .split('\n')
    .map((line) => line.slice(0, 1000))
    .join('\n');
}

/** What a report says below a stop's sentence. */
export function notesOn({ place, sourceLine, advice }: Stop): string[] {
  return [...(sourceLine ? [`Line ${place?.line} is: ${sourceLine}`] : []), ...(advice ? [advice] : [])];
}
