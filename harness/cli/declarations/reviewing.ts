import { type Command, InvalidArgumentError } from 'commander';
import { lazily } from './parts.ts';

export function declareReviewing(program: Command): void {
  program
    .command('review')
    .description('mark a graded class in the browser')
    .argument('<assignment>', "a folder's name under cases/")
    .option('--out <dir>', 'where grade wrote its reports (default: reports/<assignment>)')
    .option('--by <name>', 'who is marking (default: your user name)')
    .option('--port <n>', 'the port on 127.0.0.1 (default: any that is free)', port)
    .option('--hide-names', "start with students' names and ids hidden")
    .action(lazily(async () => (await import('../review.ts')).reviewCommand));
}

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535) throw new InvalidArgumentError('Give a port, up to 65535.');
  return Number(value);
}
