import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { compileModule } from '../author-code/compile-module.ts';
import { codeOf, kindOf } from '../case-kinds/case-kinds.ts';
import type { Assignment, AuthorFunction, Case, Program } from '../model/assignment.ts';
import type { FileSet } from '../model/text.ts';

export interface CompiledCode {
  /** The same, with every view, checker, generator and reference pointing into `files`. */
  assignment: Assignment;
  /** By path in the course. */
  files: FileSet;
  /** What went into each of the author's files. */
  sources: Map<string, string[]>;
}

/** Compiles the author's functions to `.cjs`, which loads without esbuild. No comment and no unused export is kept. */
export async function compileCode(course: string, assignment: Assignment): Promise<CompiledCode> {
  const generators = Object.entries(assignment.generators ?? {});
  const used = [
    ...assignment.cases.flatMap(({ test }) => codeOf(test)),
    ...generators.flatMap(([, each]) => [each.inputs, ...codeOf(each.test)]),
    ...Object.values(assignment.programs).flatMap(referenceOf),
  ];
  const files: FileSet = {};
  const sources = new Map<string, string[]>();
  for (const file of new Set(used.map((each) => each.file))) {
    const names = new Set(used.filter((each) => each.file === file).map(({ name }) => name));
    const compiled = await compileExports(await realpath(course), file, [...names]);
    const { transform } = await import('esbuild');
    const bare = await transform(compiled.code, { minifyWhitespace: true, legalComments: 'none', lineLimit: 120 });
    files[compiledPath(file)] = bare.code;
    sources.set(file, compiled.sources);
  }
  const moved = <Named extends AuthorFunction>(each: Named): Named => ({ ...each, file: compiledPath(each.file) });
  const withMovedJudges = <Each extends Pick<Case, 'test'>>(each: Each): Each => ({
    ...each,
    test: kindOf(each.test).mapCode?.(each.test, moved) ?? each.test,
  });
  const cases = assignment.cases.map(withMovedJudges);
  const compiled = generators.map(([name, each]) => [name, { ...withMovedJudges(each), inputs: moved(each.inputs) }]);
  const rest = { ...assignment, ...(generators.length > 0 && { generators: Object.fromEntries(compiled) }) };
  const programs = Object.entries(assignment.programs).map(([name, program]) => [
    name,
    { ...program, reference: referenceOf(program).map(moved)[0] },
  ]);
  return { assignment: { ...rest, cases, programs: Object.fromEntries(programs) }, files, sources };
}

function referenceOf({ reference }: Program) {
  return reference?.kind === 'function' ? [reference] : [];
}

function compiledPath(file: string): string {
  return file.endsWith('.cjs') ? file : `${file}.cjs`;
}

/** A checker that only a hidden case uses may know its answer, so the file is entered through the names that we want. */
async function compileExports(course: string, file: string, names: string[]) {
  if (file.endsWith('.cjs')) return compileModule(course, file);
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'gradecase-entry-')));
  try {
    const from = JSON.stringify(relative(folder, join(course, file)));
    await writeFile(join(folder, 'entry.ts'), `export { ${names.join(', ')} } from ${from};\n`);
    const entry = relative(course, join(folder, 'entry.ts'));
    const { code, sources } = await compileModule(course, entry);
    return { code, sources: sources.filter((source) => source !== entry) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
