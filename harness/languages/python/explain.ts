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

const syntaxErrors: Meanings = [
  [/^expected ':'/, 'a colon is missing at the end of this line'],
  [/^expected an indented block/, 'this line must be indented, since the line above ends in a colon'],
  [/^unexpected indent/, 'this line is indented further than the one above, which does not end in a colon'],
  [/^unindent does not match/, 'this line is not lined up with any line above it. Check the spaces before it'],
  [/^inconsistent use of tabs/, 'tabs and spaces are mixed in the indentation. Use spaces alone'],
  [/^'(.)' was never closed/, 'the $1 on this line is never closed'],
  [/^unmatched '(.)'|^closing parenthesis/, 'a bracket is closed here that was not opened'],
  [/^unterminated .*string|^EOL while/, 'a string that starts here has no closing quote'],
  [/^Missing parentheses in call to 'print'/, 'print needs parentheses in Python 3: print(...)'],
  [/Maybe you meant '=='/, 'one = assigns. To compare, write =='],
  [
    /^invalid (?:non-printable )?character (.+)/,
    'the character $1 cannot stand in code. It may have been pasted from a document: type it again',
  ],
  [
    /^'(return|break|continue)' (?:outside|not properly)/,
    '$1 stands outside its function or loop. Check the indentation',
  ],
  [/^invalid syntax$/, 'Python cannot read this line. Look for a missing comma, colon or bracket here or just above'],
];

const exceptions: Meanings = [
  [
    /^NameError: name '(.+?)'/,
    'Nothing is called $1 at that point. Check its spelling and capitals, and that it is set or imported first.',
  ],
  [
    /^UnboundLocalError.*?'(.+?)'/,
    'The function assigns to $1, so that is its own variable, and it has no value yet. Pass it in, or set it first.',
  ],
  [
    /^TypeError: (can only concatenate str|unsupported operand.*'str'|'.+' not supported between.*'str'|can't multiply sequence)/,
    'Text and a number are mixed. input() gives text: convert it with int() or float(), or a number with str().',
  ],
  [
    /^(TypeError|AttributeError): .*'NoneType'/,
    'A value here is None. A function without return gives None, and so do methods such as sort() and append().',
  ],
  [
    /^TypeError: .*(missing \d+ required|takes .* (was|were) given)/,
    "The call does not have as many arguments as the function has parameters. A method's first parameter is self.",
  ],
  [
    /^TypeError: '(.+)' object is not callable/,
    'Something of type $1 is called like a function. A variable may have taken the name of one.',
  ],
  [
    /^ValueError: (invalid literal for int|could not convert string)/,
    'That text is not a number of this kind. If a line holds several, split() it first.',
  ],
  [
    /^ValueError: (not enough|too many) values to unpack/,
    'There are not as many values on the right of = as names on its left.',
  ],
  [
    /^ValueError: Unknown format code '(.)' for object of type '(\w+)'/,
    'The format $1 does not fit a value of type $2. d is for an int, and f for any number: convert the value first.',
  ],
  [/^FileNotFoundError/, noSuchFile],
  [/^IndexError/, 'That index is outside the list or string. The first is 0, and the last is len() - 1.'],
  [/^KeyError/, 'The dictionary has no such key. Test with `in` first, or use get().'],
  [/^AttributeError/, 'That object has nothing of this name. Check the spelling, and what type it really is.'],
  [/^ZeroDivisionError/, 'Look for a division or % by zero, such as the average of nothing.'],
  [
    /^RecursionError/,
    'A function keeps calling itself. Check that every call gets nearer to a case that returns at once.',
  ],
  [/^EOFError/, 'It asked for more input than there is. Look for one input() too many, or a loop that does not stop.'],
];

export function explainError(message: string): string | undefined {
  return meaningOf(message, syntaxErrors);
}

export function explainCrash(whole: Text, signal: string | undefined, scene?: Scene): Stop | undefined {
  const all = endOf(whole);
  // Of exceptions that were raised in handling each other, the last one ended the program.
  const stderr = all.slice(Math.max(0, all.lastIndexOf('Traceback (most recent call last):')));
  const found = [...stderr.matchAll(/^ {2}File "(.+)", line (\d+)/gm)];
  const exception = /^[A-Za-z_][\w.]*(?::.*)?$/m.exec(stderr.slice(found.at(-1)?.index))?.[0];
  if (signal || found.length === 0 || !exception) return undefined;
  const frames = found
    .map(([, file = '', line]) => ({ file, line: Number(line) }))
    .filter(({ file }) => !/\/lib\/python|-packages\/|\/(shared\/python-\d+|support\/python)\/|^</.test(file));
  const absent = /^ModuleNotFoundError: No module named '(.+?)'/.exec(exception)?.[1];
  const advice = absent
    ? `There is no module ${absent}. ${whatIsOffered("Python's standard library", scene)}`
    : meaningOf(exception, exceptions);
  return uncaught(
    { exception, frames: frames.reverse(), advice, isOutOfMemory: /^[\w.]*MemoryError/.test(exception) },
    scene,
  );
}
