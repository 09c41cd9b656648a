import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { DiagnosticError } from '../../model/diagnostic.ts';
import { packageRoot } from '../../store/package-files.ts';
import { lazily, positiveInteger, withRunOptions } from './parts.ts';

export function declareAuthoring(program: Command): void {
  program.hook('preAction', (_, command) => {
    // A bundle's copy has neither esbuild nor what `init` writes.
    if (basename(packageRoot) !== '.gradecase' || !['init', 'record', 'verify', 'bundle'].includes(command.name()))
      return;
    throw new DiagnosticError({
      message: `"${command.name()}" is for staff, and needs an installed gradecase and their own course.`,
      fix: 'To test your work, run "./gradecase check".',
    });
  });

  program
    .command('init')
    .description('make a small working course, or add an assignment to this one')
    .argument('<name>', "the new assignment's name, such as lab-1")
    .option('--language <name>', 'c, cpp (the default), python, java, javascript or typescript')
    .option('--functions', 'students write a function, and not a whole program')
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
    .option('--mutants', 'also plant mistakes in the staff solution, and list those that earn full marks')
    .option(
      '--runs <n>',
      'with --mutants, how many generated inputs each survivor gets (default: 300)',
      positiveInteger,
    )
    .option('--seed <n>', 'with --mutants, the seed of those inputs (default: 1)', positiveInteger)
    .option('--save', 'with --mutants, make a recorded case of each input that exposes a survivor')
    .option('--hidden', 'with --save, hide those cases from students')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .action(lazily(async () => (await import('../verify.ts')).verifyCommand));

  program
    .command('play')
    .description('run the reference at the keyboard')
    .argument('<assignment>', "a folder's name under cases/")
    .argument('[args...]', 'arguments for the reference; put -- before any that starts with a dash')
    .option('--program <name>', 'which program, where there are several')
    .action(lazily(async () => (await import('../play.ts')).playCommand));

  program
    .command('bundle')
    .description('write a course folder that students may have, or an autograder for Gradescope or Classroom 50')
    .argument('<assignment>', "a folder's name under cases/")
    .requiredOption('--out <path>', 'the folder to write; for Gradescope, the zip')
    .addOption(
      new Option('--for <whom>', 'whom it is for')
        .choices(['students', 'gradescope', 'classroom50'])
        .default('students'),
    )
    .action(lazily(async () => (await import('../bundle.ts')).bundleCommand));

  // Only the scripts in an autograder zip call this, and they travel with this very version.
  program
    .command('autograde', { hidden: true })
    .argument('<assignment>')
    .requiredOption('--root <dir>', "the folder that holds Gradescope's submission/ and results/")
    .option('--warm', 'fill the cache, and grade nobody')
    .action(lazily(async () => (await import('../autograde.ts')).autogradeCommand));
}
