import { isAbsolute, relative } from 'node:path';
import { chalkStderr, supportsColor } from 'chalk';
import wrapAnsi from 'wrap-ansi';
import { type Diagnostic, describePlace } from '../model/diagnostic.ts';
import { defused } from '../report/workflow-commands.ts';
import { draw } from '../text/draw.ts';

export function stdoutStyle(): { colour: boolean; width: number } {
  return { colour: Boolean(supportsColor) && !process.env.NO_COLOR, width: widthOf(process.stdout) };
}

function widthOf({ columns }: NodeJS.WriteStream): number {
  return Math.max(40, Math.min(columns || 80, 120));
}

/** In GitHub's log, a student's text could otherwise pass for a command to the runner. */
export function print(text: string): void {
  const safe = process.env.GITHUB_ACTIONS ? defused(text) : text;
  process.stdout.write(safe.endsWith('\n') ? safe : `${safe}\n`);
}

/** Text that may quote a user's, made safe, wrapped and indented. Its own line breaks and indents are kept. */
export function paragraph(text: string, indent = 0, stream: NodeJS.WriteStream = process.stdout): string {
  return text
    .split('\n')
    .map((line) => {
      const margin = ' '.repeat(indent + line.length - line.trimStart().length);
      // A wrapped command could not be pasted.
      if (/^ +gradecase /.test(line)) return margin + draw(line.trimStart(), 4000);
      const wrapped = wrapAnsi(draw(line.trimStart(), 2000), Math.max(20, widthOf(stream) - margin.length));
      return margin + wrapped.replaceAll('\n', `\n${margin}`);
    })
    .join('\n');
}

export function printDiagnostics(diagnostics: Diagnostic[], severity: 'error' | 'warning'): void {
  const paint = process.env.NO_COLOR ? String : severity === 'error' ? chalkStderr.red.bold : chalkStderr.yellow.bold;
  const blocks = diagnostics.map(({ place, message, fix }) => {
    const body = paragraph(`${message}\nFix: ${fix}`, 2, process.stderr);
    return `${place ? `${draw(describePlace(place), 500)}: ` : ''}${paint(severity)}\n${body}\n`;
  });
  const count = diagnostics.length > 1 ? [`${diagnostics.length} ${severity}s.\n`] : [];
  process.stderr.write(defused([...blocks, ...count].join('\n')));
}

/** One line that is redrawn on a terminal; in a log, a line for each tenth. */
export function showProgress(verb: string, done: number, total: number): void {
  if (process.stderr.isTTY) {
    process.stderr.write(done === total ? '\r\x1b[K' : `\r${verb} ${done} of ${total}`);
  } else if (Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total)) {
    process.stderr.write(`${verb} ${done} of ${total}\n`);
  }
}

/** A path as short as it can be said from here. */
export function shownPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith('..') || isAbsolute(fromHere) ? path : fromHere || '.';
}

export { commandLine } from '../report/shell.ts';
