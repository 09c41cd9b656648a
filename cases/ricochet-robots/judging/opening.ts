// The header and the instructions. These are views, so that a failure shows the start of the run and not its end.
import type { Run, Unsure, View } from 'gradecase';
import { unlessPaused } from './pauses.ts';
import { notRead, stderrOf, textOf } from './screen.ts';

const headerWords =
  /\b(author|netid|(written|made|coded) by|program\W{0,3}\d|assignment|CS\W?\d{3}|20\d\d)\b|\b(name|by|TA|lab|class|course) ?:|\w@\w/i;
/** Capitals that belong to the game itself, and so are no sign of a header. */
const gameNames = /\b(ricochet|robots?|alex randolph|hans im|munich|germany|press|enter)\b/gi;
const headerLine = /^\W*(author|name|netid|by|TA|lab|class|course|program|assignment|system|date|e-?mail)\W*\d* ?:/i;
const gameLine = /random.*default|please enter the robot|^\W*move robot \d/i;

/** The author, the course or the like. */
export const header = opening('a header', 'the author, the program and the class', (lines) => {
  if (lines.some((line) => headerWords.test(line))) return true;
  const mayBeName = lines.some((line) => /\p{Lu}\p{Ll}+,? \p{Lu}\p{Ll}+/u.test(line.replace(gameNames, '')));
  return (
    mayBeName && { unsure: 'Your program may print a name, but no label such as "Author:" shows that it is a header.' }
  );
});

/** Enough words to explain the game, with the four directions among them. */
export const instructions = opening('instructions', 'the aim of the game, and how to type a move', (lines) => {
  const text = lines.filter((line) => !(headerLine.test(line) || gameLine.test(line)) || isKey(line)).join(' ');
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  if (words >= 10 && isKey(text)) return true;
  return (
    words >= 20 && {
      unsure: 'Your program prints some text, but it does not seem to say how to type the four directions.',
    }
  );
});

function opening(part: string, content: string, isIn: (lines: string[]) => boolean | Unsure): View {
  const title = 'the opening';
  const missing = unlessPaused((run: Run) =>
    isIn(textOf(stderrOf(run).turns))
      ? notRead(part)
      : {
          title,
          text: `${textOf(run.turns.slice(0, 1)).join('\n')}\n`,
          message: `Your program should start by printing ${part}: ${content}.`,
        },
  );
  return (run, expected) => {
    const found = isIn(textOf(run.turns));
    return found === true ? { title, text: `(${part}, in your own words)\n` } : found || missing(run, expected);
  };
}

function isKey(text: string): boolean {
  return ['l(eft)?', 'u(p|pwards?)?', 'r(ight)?', 'd(own|ownwards?)?'].every((direction) =>
    new RegExp(`\\b${direction}\\b`, 'i').test(text),
  );
}
