import type { CaseSource } from '../case-kinds/case-kind.ts';
import type { Generated } from '../model/assignment.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import type { Folder } from '../yaml/folder.ts';
import { byCodePoint, type Report } from '../yaml/mistakes.ts';
import { salvageYaml } from '../yaml/read-yaml.ts';
import { idRule, isSafeId } from '../yaml/scalars.ts';
import { quote } from '../yaml/suggest.ts';
import { caseFileFormat, type WrittenCase, type WrittenCaseFile } from './case-schema.ts';
import { pairsIn } from './pairs.ts';
import { readSuiteFiles, type SuiteCases, suiteCases } from './suite-cases.ts';

/** A case as written, with the file that gives it defaults. */
export interface ListedCase {
  /** In full. Absent where a mistake hides it. */
  id?: string;
  group: string;
  written: WrittenCase;
  file: WrittenCaseFile;
  isPair: boolean;
  generated?: Generated;
  suiteTest?: CaseSource['suiteTest'];
}

export interface CaseList {
  cases: ListedCase[];
  ids: string[];
  /** The case files that a mistake hides some ids in. */
  doubtedGroups: string[];
  /** A mistake may hide some case's `needs`. */
  hidesNeeds: boolean;
}

export function readCaseFiles(folder: Folder, report: Report): CaseList {
  const groups = folder.files
    .filter((file) => /^[^_./][^/]*\.ya?ml$/i.test(file) && file !== 'assignment.yaml')
    .map((file) => ({ value: file.replace(/\.\w+$/, ''), place: { file: `${folder.path}/${file}` } }))
    .sort((a, b) => byCodePoint(a.value, b.value));
  reportDuplicates('case file', groups, report);

  const cases: ListedCase[] = [];
  const doubtedGroups: string[] = [];
  let hidesNeeds = false;
  const files = groups.map(({ place }) => salvageYaml(folder.course, place.file, caseFileFormat, report));
  const suiteFiles = readSuiteFiles(files, folder);
  const pairFolders = files.flatMap((file) => file?.pairs?.value ?? []);
  for (const [index, { value: group, place }] of groups.entries()) {
    if (!isSafeId(group)) report(place, `${quote(group)} cannot name a case file, as it begins its ids.`, idRule);
    const file = files[index];
    if (!file) {
      doubtedGroups.push(group);
      hidesNeeds ||= /\bneeds\b/.test(folder.read({ value: place.file.slice(folder.path.length + 1), place }));
      continue;
    }
    const pairs = file.pairs ? pairsIn(file.pairs, folder, report, file.hidden, pairFolders) : [];
    const tests: SuiteCases = file.suite
      ? suiteCases(group, file, suiteFiles.get(file) ?? {}, folder, report)
      : new Map();
    if ([...tests.values()].some(({ key }) => key === '')) doubtedGroups.push(group);
    const generated = new Map<WrittenCase, Generated>();
    const own = file.suite ? [...tests.keys()] : (file.cases ?? []);
    const all = [...own.flatMap((written) => numbered(written, group, generated)), ...pairs];
    const ids = all.flatMap(({ id, origin }) => (id === undefined ? [] : [{ value: id, place: origin.place('id') }]));
    reportDuplicates('case', ids, report);
    const isDoubted =
      file.origin.doubts('cases', 'suite') || (file.pairs ? pairs.length === 0 : file.origin.doubts('pairs'));
    if (all.length === 0 && !isDoubted) {
      const fix = 'Add "cases", "suite" or "pairs". If it is not a case file, begin its name with "_".';
      report(file.origin.place('cases'), 'This case file has no cases.', fix);
    }
    if (isDoubted || all.length === 0 || ids.length < all.length || !isSafeId(group)) doubtedGroups.push(group);
    hidesNeeds ||= [file, ...all].some(({ origin }) => origin.doubts('needs'));
    for (const written of all) {
      const id = written.id && `${group}/${written.id}`;
      cases.push({
        id,
        group,
        written,
        file,
        isPair: pairs.includes(written),
        generated: generated.get(written),
        suiteTest: tests.get(written),
      });
    }
  }
  return { cases, ids: [...new Set(cases.flatMap(({ id }) => id ?? []))], doubtedGroups, hidesNeeds };
}

/** The cases that one with `generate` stands for. Each is noted in `generated`. */
function numbered(written: WrittenCase, group: string, generated: Map<WrittenCase, Generated>): WrittenCase[] {
  const { id, name, generate } = written;
  if (!generate || id === undefined) return [written];
  return Array.from({ length: generate.count }, (_, index) => {
    const one = { ...written, id: `${id}-${index + 1}`, name: name && `${name} (${index + 1})` };
    generated.set(one, { set: `${group}/${id}`, ...generate, index });
    return one;
  });
}
