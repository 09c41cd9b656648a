import type { Assignment, Toolchain } from '../model/assignment.ts';
import { builderOf, languages } from './languages.ts';

/** What another machine must be given, to run an assignment's programs in one language. */
export interface Needs {
  /** As in a sentence: "Java 17". */
  names?: string[];
  /** By the name of GitHub's action that sets it up: python, java or node. */
  versions?: Record<string, string>;
  /** Packages that GitHub's runners lack. */
  github?: string[];
  /** For Ubuntu 22.04: packages, and lines that root runs before and after installing them. */
  gradescope?: { before?: string[]; packages?: string[]; after?: string[] };
  /** Lines of shell, for the course's folder, that install the libraries. */
  install?: string[];
  /** The folders that those make. */
  folders?: string[];
}

/** The libraries that a course has for an assignment. */
export interface Offer {
  /** Each with its version, and no path. */
  libraries: string[];
  /** Those of them that no public registry could give to another machine. */
  unpublished?: string[];
  /** What a bundle holds of them. Students get only what the assignment cannot run without. */
  files(forStudents: boolean): Promise<Record<string, Uint8Array | string>>;
}

export interface Source {
  assignment: Assignment;
  course: string | undefined;
  /** Every word of its author's own commands. */
  words: string[];
}

export interface Destination extends Source {
  /** The lines will be run in a bundle of the course. */
  isBundle: boolean;
}

export function toolchainsOf({ programs }: Assignment): Toolchain[] {
  return Object.values(programs).flatMap(({ toolchains }) => toolchains);
}

export async function needsOf(destination: Omit<Destination, 'words'>): Promise<Required<Needs>> {
  const all = toolchainsOf(destination.assignment);
  const words = commandsIn(all);
  const needs: Needs[] = [];
  for (const language of languages) {
    const own = all.filter((each) => builderOf(each) === language.builder);
    needs.push((await language.needs?.(own, { ...destination, words })) ?? {});
  }
  const joined = (pick: (each: Needs) => string[] | undefined) => [
    ...new Set(needs.flatMap((each) => pick(each) ?? [])),
  ];
  const named = words.flatMap((name) => packageFor(name) ?? []);
  const asked = destination.assignment.bundle?.packages ?? [];
  return {
    names: joined(({ names }) => names),
    versions: Object.assign({}, ...needs.map(({ versions }) => versions)),
    github: [...new Set([...joined(({ github }) => github), ...asked])],
    gradescope: {
      before: joined(({ gradescope }) => gradescope?.before),
      packages: [...new Set([...joined(({ gradescope }) => gradescope?.packages), ...named, ...asked])],
      after: joined(({ gradescope }) => gradescope?.after),
    },
    install: joined(({ install }) => install),
    folders: joined(({ folders }) => folders),
  };
}

/** It throws where a library is missing. */
export async function offersOf(assignment: Assignment, course: string | undefined): Promise<Offer[]> {
  const offers = languages.map(({ builder, offer }) => {
    const own = toolchainsOf(assignment).filter((each) => builderOf(each) === builder);
    return offer?.(own, { assignment, course, words: commandsIn(toolchainsOf(assignment)) });
  });
  return (await Promise.all(offers)).filter((each) => each !== undefined);
}

/** Every word of an author's own commands. */
export function commandsIn(toolchains: Toolchain[]): string[] {
  return [...new Set(toolchains.flatMap((each) => builderOf(each).commands?.(each) ?? []))];
}

export function packageFor(command: string): string | undefined {
  return languages.find(({ packages = {} }) => Object.hasOwn(packages, command))?.packages?.[command];
}
