import type { CaseKind, CaseSource } from '../case-kinds/case-kind.ts';
import { caseKinds } from '../case-kinds/case-kinds.ts';
import { reportUselessRuns } from '../case-kinds/io/run-checks.ts';
import type { Case } from '../model/assignment.ts';
import { reportCycles } from '../yaml/cycles.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import type { Folder } from '../yaml/folder.ts';
import { isGlob } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import { listOf, quote, suggest } from '../yaml/suggest.ts';
import type { WrittenAssignment } from './assignment-schema.ts';
import type { CaseList, ListedCase } from './case-files.ts';
import { casesNamed } from './case-ids.ts';
import type { WrittenCase } from './case-schema.ts';
import { generatorOf } from './generators.ts';
import type { DescribeProgram } from './programs.ts';

/** `assignment` is absent where its file is beyond reading; the cases are checked as far as they can be without it. */
export function readCases(
  list: CaseList,
  assignment: WrittenAssignment | undefined,
  describe: DescribeProgram,
  folder: Folder,
  report: Report,
): Case[] {
  const programNames = (assignment?.programs ?? []).map(({ name, place }) => ({ value: name, place }));
  reportDuplicates('program', programNames, report);

  const read = list.cases.map((listed) => {
    const { written, file } = listed;
    const generator = assignment && generatorOf(listed, assignment, report);
    const isFed = written.program === undefined && (listed.generated || written.origin.doubts('generate'));
    const program = isFed ? generator?.program : assignment && programOf(listed, assignment, report);
    const layers = [assignment, program?.value, file, generator?.settings, written].filter(
      (layer) => layer !== undefined,
    );
    const isCalled = written.generate && describe(program?.name).isCalled;
    const kind =
      caseKinds.find(
        ({ key }) => key && (listed.suiteTest ? key === 'test' : key in written || (isCalled && key === 'calls')),
      ) ?? (caseKinds.find(({ key }) => !key) as CaseKind);
    reportForeignKeys(written, kind, report);
    const isSure =
      program !== undefined && !written.origin.doubts(...(caseKinds.flatMap(({ key }) => key ?? []) as []));
    const test = kind.read({
      ...({ written, file } as Pick<CaseSource, 'written' | 'file'>),
      ...describe(isSure ? program.name : undefined),
      ...{
        id: written.id,
        layers,
        isPair: listed.isPair,
        suiteTest: listed.suiteTest,
        isGenerated: written.generate !== undefined,
        folder,
        report,
      },
    });
    const hint = written.hint ?? generator?.settings.hint ?? file.hint;
    const model: Case = {
      id: listed.id ?? '',
      name: written.name || (written.id ?? ''),
      ...(hint && { hint }),
      weight: written.weight ?? file.weight ?? 1,
      hidden: written.hidden ?? file.hidden ?? false,
      program: program?.name ?? '',
      needs: needsOf(listed, list, report),
      test,
      ...(listed.generated && { generated: listed.generated }),
      place: written.origin.place(),
    };
    return { model, layers, isSure, needsPlace: (written.needs ? written : file).origin.place('needs') };
  });

  reportUselessRuns(read, report);
  const named = read.filter(({ model }) => model.id !== '');
  reportCycles(
    named.map(({ model, needsPlace }) => ({ ...model, place: needsPlace })),
    report,
  );
  return named.map(({ model }) => model);
}

function programOf({ written, file }: ListedCase, { programs = [], origin }: WrittenAssignment, report: Report) {
  const from = written.program !== undefined || written.origin.doubts('program') ? written : file;
  const names = programs.map(({ name }) => name);
  const found = programs.find(({ name }) => name === from.program);
  if (found || programs.length === 0 || origin.doubts('programs')) return found;
  if (from.program !== undefined) {
    report(from.origin.place('program'), `There is no program ${quote(from.program)}.`, suggest(from.program, names));
    return undefined;
  }
  if (programs.length === 1) return programs[0];
  if (!from.origin.doubts('program')) {
    const fix = `Add "program" at the top of the file, or to each case: ${listOf(names.map(quote), 'or')}.`;
    report(file.origin.place(), 'Not every case in this file says which program it runs.', fix);
  }
  return undefined;
}

function needsOf({ id = '', group, written, file }: ListedCase, list: CaseList, report: Report): string[] {
  const needed = new Set<string>();
  for (const { value, place } of written.needs ?? file.needs ?? []) {
    const inFull = value.includes('/') || value === '**' ? value : `${group}/${value}`;
    const found = casesNamed({ value: inFull, place }, list, report);
    for (const other of found) if (other !== id || !written.needs || !isGlob(value)) needed.add(other);
  }
  // What a whole file needs may be in that file, and does not then wait for itself or its fellows.
  const isOwnDefault = !written.needs && needed.has(id);
  return list.ids.filter((other) => needed.has(other) && !(isOwnDefault && other.startsWith(`${group}/`)));
}

function reportForeignKeys(written: WrittenCase, { key: own = 'input', schema }: CaseKind, report: Report): void {
  for (const key of caseKinds.flatMap((kind) => Object.keys(kind.schema))) {
    if (!(key in written) || key in schema) continue;
    const message = `In a case with ${quote(own)}, ${quote(key)} would be ignored.`;
    report(written.origin.place(key as 'id'), message, 'Remove it, or make a second case of it.');
  }
}
