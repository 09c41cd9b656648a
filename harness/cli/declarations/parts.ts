import { type Command, InvalidArgumentError, Option } from 'commander';
import { backEnds } from '../../model/evidence.ts';

export function withRunOptions(command: Command): Command {
  return command
    .addOption(new Option('--runner <back end>', 'how programs are run').choices(backEnds))
    .option('--jobs <n>', 'how many programs run at once (default: a few more than the cores)', positiveInteger)
    .option('--compiler <command>', "a C++ compiler to use in place of the assignment's")
    .option('--no-cache', 'reuse nothing from earlier runs')
    .option('--no-locate-crashes', 'do not rerun a crash under the sanitizers to find its line')
    .option('--no-supervisor', 'run as on a system that cannot see when a program waits');
}

/** A handler takes the command's arguments, then all the options, and gives the exit status. */
type Handler = (...argumentsThenOptions: never[]) => Promise<number>;

export function lazily(load: () => Promise<Handler>): (this: Command) => Promise<void> {
  return async function (this: Command): Promise<void> {
    process.exitCode = await (await load())(...([...this.processedArgs, this.optsWithGlobals()] as never[]));
  };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,3}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(value);
}
