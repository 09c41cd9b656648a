import { posix } from 'node:path';
import type * as z from 'zod';
import type { CaseSource } from '../case-kinds/case-kind.ts';
import { functionIn, limitsOf } from '../case-kinds/settings.ts';
import { commandsOf } from '../languages/commands/read.ts';
import { builders } from '../languages/languages.ts';
import type { Program, Reference, Toolchain } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';
import { noLimits } from '../model/limits.ts';
import type { Text } from '../model/text.ts';
import type { Folder } from '../yaml/folder.ts';
import { isGlob, matching } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { Placed, Section } from '../yaml/shapes.ts';
import { listOf, quote, suggestPath } from '../yaml/suggest.ts';
import type { WrittenProgram, WrittenToolchain } from './assignment-schema.ts';
import type { BuildTree } from './build-tree.ts';

const buildKeys = builders.flatMap(({ keys }) => Object.values(keys));
export const buildChoices: string = listOf(buildKeys.map(quote), 'or');

type Files = [path: string, content: Text][];

export function readProgram(
  { value: written, place }: Placed<WrittenProgram>,
  tree: BuildTree,
  folder: Folder,
  references: Folder,
  report: Report,
): Program {
  const builds = buildsOf(written, place, report).map((build) => toolchainOf(build, tree, report));
  const listed = (written.staffFiles ?? []).flatMap((entry) => staffFilesOf(entry, tree, folder, report));
  const sources = builds.flatMap(({ sources = [] }) => sources);
  const drivers = sources.flatMap((source) => staffSource(source, tree, listed, folder, report));
  const standIns = (written.standIns ?? []).flatMap((entry) => standInsOf(entry, tree, folder, report));
  const reference = written.reference && referenceOf(written.reference, references, report);
  return {
    toolchains: builds.flatMap(({ toolchain }) => toolchain ?? []),
    staffFiles: Object.fromEntries([...listed, ...drivers]),
    standIns: Object.fromEntries(standIns),
    ...(reference && { reference }),
    place,
  };
}

function buildsOf(written: WrittenProgram, place: Place, report: Report): WrittenToolchain[] {
  const { toolchains, origin } = written;
  if (!toolchains) {
    const doubts = (...keys: string[]) => origin.doubts('toolchains', ...(keys as []));
    return [{ ...written, limits: undefined, origin: { place: () => place, doubts } }];
  }
  if (builders.some(({ schema }) => Object.keys(schema).some((key) => key in written))) {
    report(place, 'This program has both "toolchains" and a build of its own.', 'Move that build into the list.');
  } else if (toolchains.length === 0 && !origin.doubts('toolchains')) {
    report(origin.place('toolchains'), 'There is no toolchain in this list.', `Add one, with ${buildChoices}.`);
  }
  for (const { when, origin } of toolchains.slice(0, -1)) {
    if (when || origin.doubts('when')) continue;
    report(origin.place(), 'This toolchain has no "when", so later ones are never used.', 'Add one, or put it last.');
  }
  return toolchains;
}

function toolchainOf(
  written: WrittenToolchain,
  tree: BuildTree,
  report: Report,
): { toolchain?: Toolchain; sources?: Placed<string>[] } {
  const { when, limits, origin } = written;
  const declared = builders.flatMap((builder) => builder.read(written as Section<z.ZodRawShape>, report));
  const kinds = declared.map(({ key }) => quote(key));
  if (kinds.length > 1) {
    const fix = 'Keep one. To offer a choice, list them under "toolchains".';
    report(origin.place(), `${listOf(kinds, 'and')} cannot stand together.`, fix);
  }
  const paths = tree.files.map(({ path }) => path);
  if (when && tree.complete && !mayMatch(when.value, [...paths, ...paths.map((path) => posix.basename(path))])) {
    const fix = suggestPath(when.value, paths, 'Correct it, or add such a file to "files".');
    report(when.place, `${quote(when.value)} matches nothing that is taken from a student.`, fix);
  }
  if (kinds.length === 0 && !origin.doubts(...(buildKeys as []))) {
    report(origin.place(), 'Nothing says how to run this program.', `Add ${buildChoices}.`);
  }
  const { toolchain, sources } = declared[0] ?? {};
  const common = { ...(when && { when: when.value }), ...(limits && { limits: limitsOf(limits, noLimits) }) };
  return { toolchain: toolchain && { ...common, ...toolchain }, sources };
}

/** Checks a source, and gives it if it is a staff file. */
function staffSource(source: Placed<string>, tree: BuildTree, listed: Files, folder: Folder, report: Report): Files {
  const { value, place } = source;
  const known = [...tree.files.map(({ path }) => path), ...Object.keys(tree.provided), ...listed.map(([path]) => path)];
  if (known.includes(value)) return [];
  if (folder.files.includes(value)) return [[value, folder.read(source)]];
  if (!tree.complete || mayMatch(value, known)) return [];
  const message = isGlob(value)
    ? `${quote(value)} matches no student file and no provided file.`
    : `${quote(value)} is not a student file, a provided file or a staff file in ${folder.path}/.`;
  const fix = `Add it to "files" or "provided", or create it in ${folder.path}/.`;
  const staff = folder.files.filter((path) => !/^(starter|solution|transcripts)\//.test(path));
  report(place, message, suggestPath(value, [...known, ...staff], fix));
  return [];
}

function staffFilesOf(entry: Placed<string>, tree: BuildTree, folder: Folder, report: Report): Files {
  if (!tree.files.some(({ path }) => path === entry.value && !isGlob(path))) return folder.readMatching(entry);
  const fix = 'To use the solution\'s copy for this program, list it under "standIns".';
  report(entry.place, `${quote(entry.value)} is a student file, so it cannot be a staff file.`, fix);
  return [];
}

function standInsOf({ value, place }: Placed<string>, tree: BuildTree, folder: Folder, report: Report): Files {
  const paths = tree.files.map(({ path }) => path);
  if (!mayMatch(value, paths)) {
    const fix = suggestPath(value, paths, 'Name an entry of "files".');
    if (tree.complete) report(place, `${quote(value)} is not a student file, so nothing can stand in for it.`, fix);
    return [];
  }
  const found = Object.entries(folder.sources('solution/')).filter(([path]) => matching(value, [path]).length > 0);
  if (found.length === 0) {
    const fix = `Put the staff version at ${folder.path}/solution/${value}.`;
    report(place, `The stand-in ${quote(value)} is missing from solution/.`, fix);
  }
  return found.filter(([path]) => mayMatch(path, paths));
}

function referenceOf(written: NonNullable<WrittenProgram['reference']>, references: Folder, report: Report): Reference {
  const { value, place } = written;
  if ('file' in value) return { kind: 'function', ...functionIn(references, { value, place }) };
  const files = references.sources('', { keepExecutables: true });
  const commands = commandsOf(value.build, value.run);
  const [program = ''] = commands.run;
  if (commands.build.length === 0 && program.startsWith('./') && !Object.hasOwn(files, program.slice(2))) {
    report(place, `There is no ${program} in ${references.path}/.`, 'Put it there, or add the "build" that makes it.');
  }
  return { kind: 'command', ...commands, files };
}

/** Whether some file could answer both to `pattern` and to one of `paths`, either of which may be globs. */
function mayMatch(pattern: string, paths: string[]): boolean {
  return paths.some((path) => {
    if (matching(pattern, [path]).length > 0 || matching(path, [pattern]).length > 0) return true;
    if (!isGlob(pattern) || !isGlob(path)) return false;
    const [a = '', b = ''] = [pattern, path].map((glob) => /[^*?\]}]*$/.exec(glob)?.[0]);
    return a.endsWith(b) || b.endsWith(a);
  });
}

/** What a kind of case needs to know of the program with this name. */
export type DescribeProgram = (name: string | undefined) => Pick<CaseSource, 'program' | 'wanted'> & {
  /** Every case that is written out for it has calls, so its generators make calls too. */
  isCalled?: boolean;
};
