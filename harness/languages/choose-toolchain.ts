import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Assignment, Program, Toolchain } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import { languageOf } from './languages.ts';

/**
 * The first toolchain that the student's own work fits, and then the first for each other language that they have also
 * written in. A file that is empty, or as in the starter, counts only where nothing else does.
 */
export function toolchainChoices({ starter }: Assignment, { toolchains }: Program, { files }: Submission): Toolchain[] {
  const squeezed = (text = ''): string => text.replace(/\s+/g, '');
  const fitting = (paths: string[]): Toolchain[] =>
    toolchains.filter(
      ({ when }) => when && paths.some((path) => picomatch.isMatch(path, when, { basename: !when.includes('/') })),
    );
  const paths = Object.keys(files);
  const [first, ...others] = fitting(
    paths.filter((path) => !['', squeezed(starter[path])].includes(squeezed(files[path]))),
  );
  if (!first) return [...fitting(paths), ...toolchains.filter(({ when }) => !when)].slice(0, 1);
  const endingOf = ({ when = '' }: Toolchain): string =>
    languageOf(when)?.headers ? `${languageOf(when)?.id}` : posix.extname(when);
  const marker = fitting(paths).find(
    (each) => toolchains.indexOf(each) < toolchains.indexOf(first) && endingOf(each) === '',
  );
  // A file such as a Makefile says how to build, whoever wrote it, and is no rival to the sources.
  if (marker || endingOf(first) === '') return [marker ?? first];
  return [first, ...others].filter(
    (each, index, all) =>
      endingOf(each) !== '' && all.findIndex((other) => endingOf(other) === endingOf(each)) === index,
  );
}
