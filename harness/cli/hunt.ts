import { findWork } from '../check/find-work.ts';
import { type HuntOptions, hunt } from '../hunt/hunt.ts';
import { renderClassHunt, renderHunt } from '../hunt/wording.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { ClassHunt, Hunt } from '../model/hunt.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { ownName } from './own-name.ts';
import { commandLine, print, showProgress, stdoutStyle } from './terminal.ts';

interface HuntFlags extends HuntOptions {
  class?: boolean;
  /** In milliseconds. */
  time?: number;
  program?: string[];
  generator?: string[];
  format: 'text' | 'json';
}

export async function huntCommand(
  first: string | undefined,
  second: string | undefined,
  flags: HuntFlags,
): Promise<number> {
  const needless = (['criterion', 'hidden'] as const).find((name) => flags[name] && !flags.save);
  if (needless) {
    throw new DiagnosticError({
      message: `--${needless} is about saving a case.`,
      fix: 'Add --save, or leave it out.',
    });
  }
  return interruptibly((signal) => {
    const options = { ...flags, signal, timeMs: flags.time, programs: flags.program, generators: flags.generator };
    return flags.class ? huntInClass(first, second, options) : huntInOne(first, second, options);
  });
}

async function huntInOne(first: string | undefined, second: string | undefined, flags: HuntFlags): Promise<number> {
  const { name, path, course } = await findWork(first, second, flags);
  const redraw = (line: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`));
  const onProgress = (tried: number): void => redraw(`Trying input ${tried}`);
  const result = await hunt(name, path, { ...flags, course, onProgress }).finally(() => redraw(''));
  // As many runs as it took, and no time limit, so that a slower machine gets as far.
  const repeat = repeatOf([name, path], { ...flags, course, seed: result.seed, runs: Math.max(1, result.tried) });
  deliver(result, repeat, flags, () => renderHunt(result, { ...stdoutStyle(), repeat }));
  if (result.fault) return exitStatus.fault;
  return result.found || result.refusal || result.unbuilt.length > 0 ? exitStatus.failure : exitStatus.done;
}

async function huntInClass(name: string | undefined, path: string | undefined, flags: HuntFlags): Promise<number> {
  if (name === undefined) {
    const fix = 'Write `gradecase hunt <assignment> [download] --class`.';
    throw new DiagnosticError({ message: '--class needs the name of the assignment.', fix });
  }
  const { huntClass } = await import('../hunt/hunt-class.ts');
  const result = await huntClass(name, path, {
    ...flags,
    onProgress: ({ stage, done, total }) => showProgress(stage === 'checked' ? 'Checked' : 'Hunted in', done, total),
  });
  const words = [name, ...(path === undefined ? [] : [path]), '--class'];
  const repeat = repeatOf(words, { ...flags, seed: result.seed, runs: Math.max(1, result.mostTried) });
  deliver(result, repeat, flags, () => renderClassHunt(result, { ...stdoutStyle(), repeat }));
  if (result.found) return exitStatus.failure;
  return result.faults.length > 0 ? exitStatus.fault : exitStatus.done;
}

function deliver(result: Hunt | ClassHunt, repeat: string, { format }: HuntFlags, asText: () => string): void {
  print(format === 'json' ? JSON.stringify({ ...result, repeat }, null, 2) : asText());
}

function repeatOf(words: string[], flags: HuntFlags): string {
  const { seed, runs, course, runner, compiler, program = [], generator = [] } = flags;
  const valued = Object.entries({ seed, runs, program, generator, course, runner, compiler }).flatMap(
    ([flag, values]) => [values ?? []].flat().flatMap((value) => [`--${flag}`, String(value)]),
  );
  return commandLine([
    ownName(),
    'hunt',
    ...words,
    ...valued,
    ...(flags.supervisor === false ? ['--no-supervisor'] : []),
  ]);
}
