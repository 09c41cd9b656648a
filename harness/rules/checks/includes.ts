import { posix } from 'node:path';
import { doubts } from '../../languages/c-cpp/syntax/doubts.ts';
import type { CppFile } from '../../languages/c-cpp/syntax/file.ts';
import type { CppProgram } from '../../languages/c-cpp/syntax/program.ts';
import type { FileSet } from '../../model/text.ts';
import { quote } from '../../text/draw.ts';
import { type Breach, breach } from '../breach.ts';

interface Include {
  /** Undefined where a macro names it. */
  header?: string;
  at: number;
  doubt?: string;
}

export function findForbiddenIncludes(headers: string[], files: CppFile[]): Breach[] {
  return files.flatMap((file) =>
    includesOf(file).flatMap((include) => {
      const { at, doubt } = include;
      const header = headers.find((each) => mayBe(include, each));
      if (header) return breach(file, at, `${quote(header)} must not be included. Remove this line.`, doubt);
      const standard = include.header === 'bits/stdc++.h' && headers.find((each) => !each.includes('.'));
      return standard
        ? breach(file, at, `${quote(standard)} must not be included.`, 'this line includes the whole library')
        : [];
    }),
  );
}

export function findLackingIncludes(headers: string[], files: CppFile[]): Breach[] {
  return files.flatMap((file) =>
    headers.flatMap((header) => {
      const found = includesOf(file).filter((include) => mayBe(include, header));
      if (found.some(({ doubt }) => !doubt) || posix.basename(file.path) === posix.basename(header)) return [];
      return breach(file, found[0]?.at, `This file must have an #include of ${quote(header)}.`, found[0]?.doubt);
    }),
  );
}

/** Their order, and the choice between quotes and angle brackets, are free. */
export function findChangedIncludes(originals: FileSet, files: CppFile[], program: CppProgram): Breach[] {
  return files.flatMap((file) => {
    const before = program.open({ [file.path]: originals[file.path] ?? '' }).flatMap(includesOf);
    const now = includesOf(file);
    const added = now.filter(({ header }) => !before.some((one) => one.header === header));
    return [
      ...added.map(({ header, at, doubt }) =>
        breach(
          file,
          at,
          `The file that you were given does not include ${header ? quote(header) : 'this'}. Remove this line.`,
          doubt,
        ),
      ),
      ...before.flatMap(({ header = '', doubt }) => {
        const kept = now.filter((one) => (one.header ?? '') === header);
        if (kept.some((one) => !one.doubt || doubt)) return [];
        const unclear = kept[0] ?? added.find((one) => one.header === undefined);
        return breach(file, unclear?.at, `The #include of ${quote(header)} is gone. Put it back.`, unclear?.doubt);
      }),
    ];
  });
}

function includesOf(file: CppFile): Include[] {
  return file.directives
    .filter(({ name }) => name === 'include')
    .map(({ start: at, operands }) => {
      const [first] = operands;
      const last = first?.text === '<' ? operands.find(({ text }) => text === '>') : first;
      if (!first || !last || (first.kind !== 'literal' && first.text !== '<')) return { at, doubt: doubts.macro };
      const header = posix.normalize(
        file.text
          .slice(first.start + 1, last.end - 1)
          .trim()
          .replaceAll('\\', '/'),
      );
      return { header, at, doubt: file.isConditional(at) ? doubts.conditional : undefined };
    });
}

/** `../Board.hpp` is `Board.hpp`, but `sys/time.h` is not `time.h`. */
function mayBe({ header }: Include, wanted: string): boolean {
  return header === undefined || header === wanted || (header.endsWith(`/${wanted}`) && !header.startsWith('sys/'));
}
