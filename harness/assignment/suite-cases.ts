import { posix } from 'node:path';
import type { CaseSource } from '../case-kinds/case-kind.ts';
import { frameworks } from '../languages/languages.ts';
import type { Case, Program } from '../model/assignment.ts';
import type { Suite } from '../model/suite.ts';
import type { FileSet } from '../model/text.ts';
import { readRecordedSuites, suiteDigest } from '../store/transcripts/suites-file.ts';
import type { Folder } from '../yaml/folder.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote, suggest } from '../yaml/suggest.ts';
import type { WrittenCase, WrittenCaseFile } from './case-schema.ts';

export type SuiteCases = Map<WrittenCase, NonNullable<CaseSource['suiteTest']>>;

/** Each suite's files. A public suite's glob passes over what a hidden one has, so a shared helper must be named outright. */
export function readSuiteFiles(caseFiles: (WrittenCaseFile | undefined)[], folder: Folder): Map<unknown, FileSet> {
  const read = (isHidden: boolean) =>
    caseFiles.flatMap((file) =>
      file?.suite && Boolean(file.hidden) === isHidden
        ? [[file, Object.fromEntries((file.suite.files ?? []).flatMap((each) => folder.readMatching(each)))] as const]
        : [],
    );
  const hidden = read(true);
  for (const [, files] of hidden) for (const path of Object.keys(files)) folder.withhold(path);
  return new Map([...hidden, ...read(false)]);
}

/** A case for each recorded test. An entry of `cases` with a test's id gives it a weight, a hint and so on. */
export function suiteCases(
  group: string,
  file: WrittenCaseFile,
  files: FileSet,
  folder: Folder,
  report: Report,
): SuiteCases {
  const { framework = '', runSkipped = false } = file.suite ?? {};
  const place = file.origin.place('suite');
  const suite: Suite = {
    framework,
    files,
    runsSkipped: runSkipped,
  };
  const origin = { place: () => place, doubts: () => false };
  const recorded = readRecordedSuites(folder.course, posix.basename(folder.path))[group];
  if (recorded?.digest !== suiteDigest(suite, folder.sources('solution/'))) {
    const name = recorded ? 'is stale: the suite or the staff solution has changed since' : 'has not been made';
    return new Map([
      [
        { id: 'unrecorded', name: `The record of these tests ${name}.`, origin },
        { ...suite, key: '' },
      ],
    ]);
  }
  const tests = recorded.tests.filter(({ unscored }) => !unscored);
  for (const each of file.cases ?? []) {
    const { id = '', hidden, origin } = each;
    if (id && !tests.some((test) => test.id === id))
      report(
        origin.place('id'),
        `The suite has no test ${quote(id)}.`,
        suggest(
          id,
          tests.map((test) => test.id),
        ),
      );
    if (hidden !== undefined)
      report(
        origin.place('hidden'),
        'One test of a suite cannot be hidden or shown here.',
        'Keep hidden tests in a file and a case file of their own.',
      );
  }
  const concealed = file.hidden ? [] : recorded.tests.filter(({ hidden }) => hidden);
  if (concealed.length > 0) for (const path of Object.keys(suite.files)) folder.withhold(path);
  // Public tests run without the hidden ones' source in reach.
  const open =
    concealed.length > 0
      ? { files: frameworks[framework]?.without?.(suite, concealed) ?? {}, isMixed: true as const }
      : {};
  return new Map(
    tests.map(({ id, key, name, weight, hidden }) => [
      { id, name, weight, ...(hidden && { hidden }), origin, ...file.cases?.find((each) => each.id === id) },
      { ...suite, ...(!hidden && open), key },
    ]),
  );
}

/** A suite's framework is one more library of its program's. */
export function addFrameworks(programs: Map<string, Program>, cases: Case[]): void {
  const seen = new Set<object>();
  for (const { program, test } of cases) {
    if (test.kind !== 'suite' || seen.has(test.files)) continue;
    seen.add(test.files);
    const needed = frameworks[test.framework]?.requires(test.files) ?? [];
    for (const toolchain of programs.get(program)?.toolchains ?? [])
      toolchain.requires = [...new Set([...(toolchain.requires ?? []), ...needed])];
  }
}
