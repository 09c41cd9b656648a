import { Chalk } from 'chalk';
import { costWarning } from '../authoring/mistake-costs.ts';
import { type VerifyOptions, verify } from '../authoring/verify.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Soundness } from '../model/soundness.ts';
import { renderMutants } from '../mutants/wording.ts';
import { draw } from '../text/draw.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { paragraph, print, showProgress, stdoutStyle } from './terminal.ts';

interface VerifyFlags extends VerifyOptions {
  format: 'text' | 'json';
}

const verbs = { graded: 'Graded', mutants: 'Tried mistake', survivors: 'Hunted in survivor' };

export async function verifyCommand(name: string | undefined, flags: VerifyFlags): Promise<number> {
  const needs = { seed: 'mutants', runs: 'mutants', save: 'mutants', hidden: 'save' } as const;
  for (const [flag, needed] of Object.entries(needs)) {
    if (flags[flag as keyof typeof needs] === undefined || flags[needed]) continue;
    throw new DiagnosticError({
      message: `--${flag} goes with --${needed}.`,
      fix: `Add --${needed}, or leave it out.`,
    });
  }
  const reports = await interruptibly((signal) =>
    verify(name, { ...flags, signal, onProgress: ({ stage, done, total }) => showProgress(verbs[stage], done, total) }),
  );
  if (flags.format === 'json') print(JSON.stringify({ formatVersion: 1, assignments: reports }, null, 2));
  else printReports(reports);
  if (reports.some(({ checks }) => checks.some(({ outcome }) => outcome === 'ungraded'))) return exitStatus.fault;
  return reports.every(({ sound }) => sound) ? exitStatus.done : exitStatus.failure;
}

function printReports(reports: Soundness[]): void {
  const chalk = new Chalk({ level: stdoutStyle().colour ? 1 : 0 });
  const labels = {
    passed: chalk.green('ok      '),
    failed: chalk.red.bold('FAILED  '),
    ungraded: chalk.red.bold('UNGRADED'),
  };
  for (const { assignment, sound, checks, costs, mutants } of reports) {
    for (const { title, outcome, details } of checks) {
      print(`  ${labels[outcome]} ${draw(title)}`);
      for (const detail of details) print(paragraph(detail, 11));
    }
    if (costs.length > 0) print('\nWhat a mistake costs:');
    for (const { points, what } of costs) print(`${String(points).padStart(8)}  ${what}`);
    const warning = costWarning(costs);
    if (costs.length > 0) print(warning ? `\n${paragraph(warning)}\n\n` : '');
    if (mutants) print(`\n${renderMutants(mutants, stdoutStyle())}`);
    print(chalk.bold(`${assignment} is ${sound ? 'sound' : 'not sound'}.`));
  }
}
