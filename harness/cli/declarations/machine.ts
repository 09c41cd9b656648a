import { type Command, Option } from 'commander';
import { lazily } from './parts.ts';

export function declareMachine(program: Command): void {
  program
    .command('doctor')
    .description('show what is installed, and which ways of running programs work here')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .action(lazily(async () => (await import('../doctor.ts')).doctorCommand));
}
