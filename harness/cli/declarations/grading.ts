import type { Command } from 'commander';
import { collect, lazily, withRunOptions } from './parts.ts';

export function declareGrading(program: Command): void {
  withRunOptions(program.command('grade'))
    .description('grade a class, and write its reports')
    .argument('<assignment>', "a folder's name under cases/")
    .argument(
      '[submissions]',
      'a download from the LMS, or a folder of submissions (default: submissions/<assignment>)',
    )
    .option('--second-box <download>', 'a second download, from an extra-credit box')
    .option('--student <id>', 'grade only this student; may be repeated', collect)
    .option('--out <dir>', 'where the reports go (default: reports/<assignment>)')
    .action(lazily(async () => (await import('../grade.ts')).gradeCommand));
}
