import type { Text } from '../../model/text.ts';
import {
  endOf,
  type Meanings,
  meaningOf,
  noSuchFile,
  type Scene,
  type Stop,
  uncaught,
  whatIsOffered,
} from '../stop.ts';

/** As Node and esbuild word them. */
const syntaxErrors: Meanings = [
  [/^Unexpected end of|but found end of file/, 'a closing brace or bracket is missing, here or further up'],
  [/^missing \) after|^Expected "\)"/, 'a closing parenthesis or a comma is missing here'],
  [
    /^Unterminated (string|template)|^Invalid or unexpected token/,
    'a quote is not closed, or there is a character that cannot stand in code',
  ],
  [
    /^(?:Identifier '|The symbol ")(.+?)['"] has already been declared/,
    '$1 is declared twice. To change it, leave out let or const',
  ],
  [/^Cannot assign to "(.+)" because it is a constant/, '$1 is a const, so it cannot change. Declare it with let'],
  [
    /^await is only valid|^"await" can only be used/,
    'await can be used only in a function that is marked async. Write async before the function',
  ],
  [
    /^Unexpected reserved word/,
    "a word of JavaScript's own cannot stand here. If it is await, write async before the function that it is in",
  ],
  [/^Expected "(.+)" but found (.+)/, 'a $1 is missing before $2'],
  [/^Could not resolve "(.+)"/, 'there is no file $1. Check its spelling, and that you handed it in'],
  [/^No matching export in "(.+)" for import "(.+)"/, '$1 does not export $2'],
  [
    /^Unexpected (?:token |identifier )?['"](.+)['"]/,
    '$1 was not expected here. Look for a missing or extra bracket, comma or quote just before it',
  ],
];

const exceptions: Meanings = [
  [/^ReferenceError: require is not defined/, 'A file that uses import cannot also use require. Keep to one of them.'],
  [
    /^ReferenceError: (prompt|alert|document|window) is not/,
    '$1 is part of a browser, and this program runs in Node. Read with node:readline, and print with console.log.',
  ],
  [
    /^ReferenceError: (.+) is not defined/,
    'Nothing is called $1 at that point. Check its spelling and capitals, and that it is not declared inside other braces.',
  ],
  [/^ReferenceError: Cannot access '(.+)' before/, '$1 is used before the line that declares it has run.'],
  [
    /^TypeError: Cannot (?:read|set) properties of (\w+)/,
    'The value before the dot or bracket is $1. Look for an index outside an array, or a function that returns nothing.',
  ],
  [
    /^TypeError: (.+) is not a (function|constructor)/,
    '$1 is not a $2. Check its spelling, what type it really is, and that it is exported.',
  ],
  [
    /^Error \[ERR_USE_AFTER_CLOSE\]/,
    'It asked a question after close(), or after the input had ended. Call close() once, after the last answer.',
  ],
  [/^Error: ENOENT/, noSuchFile],
  [/^TypeError: Assignment to constant/, 'A const cannot change. Declare it with let.'],
  [/^TypeError: (.+) is not iterable/, '$1 is not an array, or anything else that a loop can go through.'],
  [
    /^RangeError: Maximum call stack/,
    'A function keeps calling itself. Check that every call gets nearer to a case that returns at once.',
  ],
  [/^SyntaxError: .*does not provide an export named '(.+)'/, 'That file does not export $1.'],
];

export function explainError(message: string): string | undefined {
  return meaningOf(message, syntaxErrors);
}

/** What is thrown need not be an Error, and then has no stack. */
function thrownValue(stderr: Text): string | undefined {
  const value = /^(.*)\n\(Use `node --trace-uncaught/m.exec(stderr)?.[1];
  return value === undefined ? undefined : `throw ${JSON.stringify(value)}, which nothing caught`;
}

export function explainCrash(whole: Text, signal: string | undefined, scene?: Scene): Stop | undefined {
  const stderr = endOf(whole);
  if (/^FATAL ERROR: .*out of memory/m.test(stderr))
    return uncaught({ exception: 'OutOfMemory', frames: [], isOutOfMemory: true });
  const said = /^(\w*Error\b.*)\n(?:.*\n){0,10}? {4}at /m.exec(stderr)?.[1] ?? thrownValue(stderr);
  if (!said || signal) return undefined;
  // A syntax error has no frame of the student's, only a heading.
  const frames = [
    ...stderr.matchAll(/^ {4}at (?:async )?(?:.*\()?([^()\n]+):(\d+):\d+\)?/gm),
    ...stderr.matchAll(/^(\S+\.\w+):(\d+)$/gm),
  ]
    .map(([, file = '', line]) => ({ file: file.replaceAll('%20', ' '), line: Number(line) }))
    .filter(({ file }) => !/^node:|\/node_modules\/|\/support\/javascript\//.test(file));
  // The sandbox's folders mean nothing to a student.
  const exception = said.replace(/ imported from \S+$/, '').replace(/'\/\S*\/work\//, "'./");
  const absent = /Cannot find (?:module|package) '(.+?)'/.exec(exception)?.[1];
  const ending = absent?.startsWith('.') ? " An import needs the file's ending too, such as .js." : '';
  const advice = absent
    ? `There is no module ${absent}.${ending} ${whatIsOffered("Node's own modules", scene)}`
    : meaningOf(exception, exceptions);
  return uncaught({ exception, frames, advice }, scene);
}
