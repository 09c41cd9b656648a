import { Command } from 'commander';
import { packageVersion } from '../store/package-files.ts';
import { declareAuthoring } from './declarations/authoring.ts';
import { declareChecking } from './declarations/checking.ts';
import { declareGrading } from './declarations/grading.ts';
import { declareMachine } from './declarations/machine.ts';
import { declareReviewing } from './declarations/reviewing.ts';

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
  declareChecking(program);
  declareGrading(program);
  declareReviewing(program);
  declareAuthoring(program);
  declareMachine(program);
  return program;
}
