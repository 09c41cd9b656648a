import { contentOf } from '../case-kinds/io/input.ts';
import { ioTestOf } from '../case-kinds/io/read.ts';
import { reportUntestable, reportUselessRuns } from '../case-kinds/io/run-checks.ts';
import type { Case, CompileTest } from '../model/assignment.ts';
import { reportCycles } from '../yaml/cycles.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import type { Folder } from '../yaml/folder.ts';
import { isGlob } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import { listOf, quote, suggest } from '../yaml/suggest.ts';
import type { WrittenAssignment, WrittenProgram } from './assignment-schema.ts';
import type { CaseList, ListedCase } from './case-files.ts';
import { casesNamed } from './case-ids.ts';
import type { WrittenCase } from './case-schema.ts';
import { generatorOf } from './generators.ts';

/** `assignment` is absent where its file is beyond reading; the cases are checked as far as they can be without it. */
export function readCases(
  list: CaseList,
  assignment: WrittenAssignment | undefined,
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
    const test = written.compile
      ? compileTestOf(written, written.compile, program?.value, folder, report)
      : ioTestOf(listed, layers, folder, report);
    const isSure = program !== undefined && !written.origin.doubts('compile');
    // A bundle has transcripts without their reference, and was checked when it had one.
    if (isSure && test.kind === 'run' && !assignment?.withheld) reportUntestable(listed, test, layers, program, report);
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

function compileTestOf(
  written: WrittenCase,
  { code, message }: NonNullable<WrittenCase['compile']>,
  program: WrittenProgram | undefined,
  folder: Folder,
  report: Report,
): CompileTest {
  for (const key of ['input', 'output', 'args', 'files', 'expect'] as const) {
    if (written[key] === undefined) continue;
    const fix = 'Remove it, or make a second case of it.';
    report(written.origin.place(key), `A case with "compile" runs nothing, so ${quote(key)} would be ignored.`, fix);
  }
  if (program && (program.toolchains ?? [program]).some(({ run }) => run !== undefined)) {
    const fix = 'Give the case a program that is always built with "cpp" or "c".';
    report(written.origin.place('compile'), '"compile" needs a declared build, and this program has commands.', fix);
  }
  return { kind: 'compile', code: contentOf(code, { folder }), message };
}
