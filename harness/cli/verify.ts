import { Chalk } from 'chalk';
import { draw } from '../compare/draw.ts';
import { type VerifyOptions, verify } from '../workflow/verify.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { paragraph, print, showProgress, stdoutStyle } from './terminal.ts';

export async function verifyCommand(name: string | undefined, flags: VerifyOptions): Promise<number> {
  const reports = await interruptibly((signal) =>
    verify(name, { ...flags, signal, onProgress: ({ done, total }) => showProgress('Graded', done, total) }),
  );
  const chalk = new Chalk({ level: stdoutStyle().colour ? 1 : 0 });
  const labels = {
    passed: chalk.green('ok      '),
    failed: chalk.red.bold('FAILED  '),
    ungraded: chalk.red.bold('UNGRADED'),
  };
  for (const { assignment, sound, checks } of reports) {
    for (const { title, outcome, details } of checks) {
      print(`  ${labels[outcome]} ${draw(title)}`);
      for (const detail of details) print(paragraph(detail, 11));
    }
    print(chalk.bold(`${assignment} is ${sound ? 'sound' : 'not sound'}.`));
  }
  if (reports.some(({ checks }) => checks.some(({ outcome }) => outcome === 'ungraded'))) return exitStatus.fault;
  return reports.every(({ sound }) => sound) ? exitStatus.done : exitStatus.failure;
}
