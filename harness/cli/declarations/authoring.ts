import type { Command } from 'commander';
import { lazily, withRunOptions } from './parts.ts';

export function declareAuthoring(program: Command): void {
  program
    .command('init')
    .description('make a small working course, or add an assignment to this one')
    .argument('<name>', "the new assignment's name, such as lab-1")
    .action(lazily(async () => (await import('../init.ts')).initCommand));

  program
    .command('record')
    .description('run the reference, and write the expected transcripts')
    .argument('<assignment>', "a folder's name under cases/")
    .option('--dry-run', 'show what would change, and write nothing')
    .action(lazily(async () => (await import('../record.ts')).recordCommand));

  withRunOptions(program.command('verify'))
    .description('test that an assignment is itself sound')
    .argument('[assignment]', 'by default, all of them')
    .action(lazily(async () => (await import('../verify.ts')).verifyCommand));

  program
    .command('play')
    .description('run the reference at the keyboard')
    .argument('<assignment>', "a folder's name under cases/")
    .argument('[args...]', 'arguments for the reference; put -- before any that starts with a dash')
    .option('--program <name>', 'which program, where there are several')
    .action(lazily(async () => (await import('../play.ts')).playCommand));
}
