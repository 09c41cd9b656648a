import { type Command, Option } from 'commander';
import { backEnds } from '../../model/evidence.ts';
import { lazily, positiveInteger } from './parts.ts';

export function declareMachine(program: Command): void {
  program
    .command('doctor')
    .description('show what is installed, and which ways of running programs work here')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .action(lazily(async () => (await import('../doctor.ts')).doctorCommand));

  program
    .command('worker')
    .description('examine submissions for `grade --queue`, until stopped')
    .requiredOption('--queue <address>', 'the Redis server: redis://HOST:PORT')
    .addOption(new Option('--runner <back end>', 'how programs are run').choices(backEnds))
    .option('--jobs <n>', 'how many programs run at once (default: a few more than the cores)', positiveInteger)
    .option('--no-supervisor', 'run as on a system that cannot see when a program waits')
    .action(lazily(async () => (await import('../worker.ts')).workerCommand));

  const grade = program.commands.find((command) => command.name() === 'grade');
  if (grade) withQueueOptions(grade);
  // A mistyped flag is quoted with its value.
  for (const command of [program, ...program.commands]) {
    command.configureOutput({ outputError: (text, write) => write(text.replace(/(rediss?:\/*).*@/gis, '$1***@')) });
  }
}

function withQueueOptions(grade: Command): void {
  const queue = new Option('--queue <address>', 'examine on the workers of this Redis server: redis://HOST:PORT');
  grade
    .addOption(queue.conflicts(['jobs', 'supervisor']))
    .option('--queue-timeout <seconds>', 'how long a silent worker keeps its work (default: 30)', positiveInteger)
    .option('--toolchain <id>', "the toolchain that workers must have (default: this machine's)")
    .hook('preAction', async (command) => {
      if (command.opts().queue) command.setOptionValue('onNotice', (await import('../notice.ts')).printNotice);
    });
}
