import * as z from 'zod';
import { text } from '../../yaml/scalars.ts';
import { optional, refuse } from '../../yaml/shapes.ts';

type WrittenCommand = string | string[];

const command = z
  .union([z.array(text), text])
  .transform((written, context) =>
    [written].flat()[0]?.trim() ? written : refuse(context, 'This command is empty.', 'Name a program to run.'),
  );

export const buildCommand = optional(command, 'The command that builds: a list of arguments, or a line for sh.');
export const runCommand = command.describe(
  "The command that runs: a list of arguments, or a line for sh. A case's args follow it.",
);

export function commandsOf(build: WrittenCommand | undefined, run: WrittenCommand) {
  return {
    build: build === undefined ? [] : [argumentsOf(build, (line) => ['sh', '-c', line])],
    run: argumentsOf(run, (line) => ['sh', '-c', `${line} "$@"`, 'sh']),
  };
}

const plainWords = /^[\w@%+:,./-]+([ \t]+[\w@%+=:,./-]+)*$/;
const shellWord = /^(exec|cd|export|set|eval|ulimit|umask|command|exit|source|time|unset|\.|:)(\s|$)/;

/** A line of plain words needs no shell, which would stand between us and the program's signals. */
function argumentsOf(command: WrittenCommand, throughShell: (line: string) => string[]): string[] {
  if (typeof command !== 'string') return command;
  const line = command.trim();
  return plainWords.test(line) && !shellWord.test(line) ? line.split(/[ \t]+/) : throughShell(line);
}
