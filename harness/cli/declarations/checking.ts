import { type Command, Option } from 'commander';
import { collect, lazily, withRunOptions } from './parts.ts';

export function declareChecking(program: Command): void {
  withRunOptions(program.command('check'))
    .description('check one submission, and explain what is wrong')
    .argument('<assignment>', "a folder's name under cases/")
    .argument('[submission]', 'the folder or zip that holds the work', '.')
    .option('--id <id>', "the student's id, for rules on the names of files")
    .option('--case <id>', 'run only this case, group or glob; may be repeated', collect)
    .option('--all', 'explain every failure in full, not only the first few')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .addOption(
      new Option('--as <audience>', 'staff also see into hidden cases')
        .choices(['student', 'staff'])
        .default('student'),
    )
    .action(lazily(async () => (await import('../check.ts')).checkCommand));
}
