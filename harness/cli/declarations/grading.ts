import { type Command, Option } from 'commander';
import { collect, lazily, positiveInteger, withRunOptions } from './parts.ts';

export function declareGrading(program: Command): void {
  withRunOptions(program.command('grade'))
    .description('grade a class, and write its reports')
    .argument('<assignment>', "a folder's name under cases/")
    .argument(
      '[submissions]',
      'a download from the LMS, or a folder of submissions (default: submissions/<assignment>)',
    )
    .option('--second-box <download>', 'a second download, from an extra-credit box')
    .option('--roster <file>', "the LMS's gradebook, or a CSV (default: roster.csv in marks/<assignment>/ or marks/)")
    .option('--no-second-box', 'go without the second box of the last run')
    .option('--no-roster', 'go without the --roster of the last run')
    .option('--drop <id>', 'take out a student who was in an earlier download; may be repeated', collect)
    .option('--replace', 'make this download the whole class, in place of adding it to those graded before')
    .option('--dry-run', 'show who and what would be graded; run nothing and write nothing')
    .option('--student <id>', 'grade only this student; may be repeated', collect)
    .option('--out <dir>', 'where the reports go (default: reports/<assignment>)')
    .action(lazily(async () => (await import('../grade.ts')).gradeCommand));
  declareSheets(program.command('sheet').description('mark by hand in a spreadsheet'));
  declareExport(program);
  program
    .command('term')
    .description("write the term's table: each student's grade in each assignment, and their late days")
    .option('--to <file>', 'the CSV file to write (default: reports/term.csv)')
    .option(
      '--from <dir>',
      'the results that count, of an assignment graded into several folders; may be repeated',
      collect,
    )
    .action(lazily(async () => (await import('../term.ts')).termCommand));
  declareSimilar(program);
}

function declareSheets(sheet: Command): void {
  onGradedClass(sheet.command('export'))
    .description('write what awaits a person as CSV, split among markers')
    .option('--marker <name>', 'somebody who marks; may be repeated', collect)
    .option('--to <dir>', 'where the sheets go (default: marks/<assignment>/sheets)')
    .action(lazily(async () => (await import('../sheet.ts')).exportSheetsCommand));
  onGradedClass(sheet.command('import'))
    .description('take the marks from filled sheets; a conflict is reported, and never overwritten')
    .argument('[sheets...]', 'CSV files (default: all in marks/<assignment>/sheets)')
    .option('--by <name>', 'who marked the rows that name no marker')
    .action(lazily(async () => (await import('../sheet.ts')).importSheetsCommand));
}

function declareExport(program: Command): void {
  onGradedClass(program.command('export'))
    .description("fill the grades into a copy of the LMS's gradebook, and write each student's feedback")
    .argument('[gradebook]', 'as downloaded from the LMS, or a CSV; without one, a plain CSV is made')
    .option('--column <title>', "the grades' column, by its title or its number in the LMS")
    .addOption(
      new Option('--missing <grade>', 'for those who handed in nothing').choices(['blank', 'zero']).default('blank'),
    )
    .addOption(
      new Option(
        '--unfinished <action>',
        'do not stop for unfinished grades: skip them, or write the points so far',
      ).choices(['skip', 'so-far']),
    )
    .option('--scale', "scale the points to the LMS's maximum")
    .option('--no-scale', "write the points as they are, whatever the LMS's maximum")
    .option('--cap', 'write the maximum in place of a grade above it')
    .option('--feedback-column <title>', 'the column for a line of feedback, where it has an unusual heading')
    .option('--no-feedback', 'fill in the grades alone')
    .option('--to <dir>', 'where the files go (default: export/ among the reports)')
    .action(lazily(async () => (await import('../export.ts')).exportCommand));
}

function declareSimilar(program: Command): void {
  program
    .command('similar')
    .description('rank pairs of submissions by likeness, for staff; it runs nothing and changes no grade')
    .argument('<assignment>', "a folder's name under cases/")
    .argument(
      '[submissions]',
      'a download from the LMS, or a folder of submissions (default: submissions/<assignment>)',
    )
    .option('--earlier <folder>', "an earlier year's folder or download; may be repeated", collect)
    .option('--second-box <download>', 'a second download, from an extra-credit box')
    .option('--roster <file>', "the LMS's gradebook, or a CSV (default: roster.csv in marks/<assignment>/ or marks/)")
    .option('--top <n>', 'how many pairs to list (default: 100)', positiveInteger)
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .option('--out <dir>', 'where similar.html goes (default: reports/<assignment>)')
    .action(lazily(async () => (await import('../similar.ts')).similarCommand));
}

function onGradedClass(command: Command): Command {
  return command
    .argument('<assignment>', "a folder's name under cases/")
    .option('--out <dir>', 'where `grade` wrote (default: reports/<assignment>)');
}
