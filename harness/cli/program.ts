import { Command, InvalidArgumentError, Option } from 'commander';
import { backEnds } from '../model/evidence.ts';
import { packageVersion } from '../store/package-files.ts';

/** The commands and their flags. Each command's code is loaded only when it runs, so that help is instant. */
export function createProgram(): Command {
  const program = new Command('gradecase')
    .description('Grades programs against a reference, and explains every lost point.')
    .version(packageVersion)
    .option('--course <dir>', 'the course folder (default: the nearest one upward that has cases/)')
    .option('--cache-dir <dir>', 'where every cache is kept')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();

  program
    .command('init')
    .description('make a small working course, or add an assignment to this one')
    .argument('<name>', "the new assignment's name, such as lab-1")
    .action(lazily(async () => (await import('./init.ts')).initCommand));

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
    .action(lazily(async () => (await import('./check.ts')).checkCommand));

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
    .action(lazily(async () => (await import('./grade.ts')).gradeCommand));

  program
    .command('record')
    .description('run the reference, and write the expected transcripts')
    .argument('<assignment>', "a folder's name under cases/")
    .option('--dry-run', 'show what would change, and write nothing')
    .action(lazily(async () => (await import('./record.ts')).recordCommand));

  withRunOptions(program.command('verify'))
    .description('test that an assignment is itself sound')
    .argument('[assignment]', 'by default, all of them')
    .action(lazily(async () => (await import('./verify.ts')).verifyCommand));

  program
    .command('play')
    .description('run the reference at the keyboard')
    .argument('<assignment>', "a folder's name under cases/")
    .argument('[args...]', 'arguments for the reference; put -- before any that starts with a dash')
    .option('--program <name>', 'which program, where there are several')
    .action(lazily(async () => (await import('./play.ts')).playCommand));

  program
    .command('doctor')
    .description('show what is installed, and which ways of running programs work here')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .action(lazily(async () => (await import('./doctor.ts')).doctorCommand));

  return program;
}

function withRunOptions(command: Command): Command {
  return command
    .addOption(new Option('--runner <back end>', 'how programs are run').choices(backEnds))
    .option('--jobs <n>', 'how many programs run at once (default: one a core)', positiveInteger)
    .option('--compiler <command>', "a C++ compiler to use in place of the assignment's")
    .option('--no-cache', 'reuse nothing from earlier runs')
    .option('--no-supervisor', 'run as on a system that cannot see when a program waits');
}

/** A handler takes the command's arguments, then all the options, and gives the exit status. */
type Handler = (...argumentsThenOptions: never[]) => Promise<number>;

function lazily(load: () => Promise<Handler>): (this: Command) => Promise<void> {
  return async function (this: Command): Promise<void> {
    process.exitCode = await (await load())(...([...this.processedArgs, this.optsWithGlobals()] as never[]));
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,3}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(value);
}
