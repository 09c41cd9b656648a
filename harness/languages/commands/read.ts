type WrittenCommand = string | string[];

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
