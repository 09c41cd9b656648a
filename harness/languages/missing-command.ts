import type { Text } from '../model/text.ts';
import { findTool } from '../sandbox/find-tool.ts';

/** As the supervisor, the shells, env and make say it. */
const notFound = /([^\s:'‘’]+)['’]?: (?:cannot be started|(?:command )?not found|No such file or directory$)/gim;

/**
 * The line that tells of a command which staff's commands or scripts use, and this machine lacks. Any other that is
 * not found, such as a misspelling in a student's script, is the student's doing.
 */
export function missingCommand(log: Text, staffText: Text): string | undefined {
  const used = new Set(staffText.split(/[\s;&|()'"`=@!#]+/));
  return log
    .slice(-8000)
    .split('\n')
    .find((line) =>
      [...line.slice(0, 300).matchAll(notFound)].some(
        ([said, name = '']) =>
          used.has(name) &&
          /^(\/|[\w+-]+(\.\d+)*$)/.test(name) &&
          // Programs say this of a missing file too.
          (!/No such file/.test(said) || /^(\S*\/)?(env|g?make(\[\d+\])?): /.test(line)) &&
          !findTool(name),
      ),
    );
}

/** Installing it would mend this, on a machine whose libraries may not be in any key of ours. */
export const lacksLibrary =
  /ModuleNotFoundError|ImportError|NoClassDefFoundError|Cannot find (module|package)|package \S+ does not exist/;

/** Python and Java say this with an ordinary exit status. */
export const noMainFile =
  /^\S*python[\d.]*: can't open file|^Error: (Could not find or load main class|Main method|Unable to access jarfile)/;
