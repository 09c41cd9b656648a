import type { Text } from '../../model/text.ts';
import { endOf, type Meanings, meaningOf, noSuchFile, type Scene, type Stop, uncaught } from '../stop.ts';
import { outlineOf } from './outline.ts';

const errors: Meanings = [
  [
    /^cannot find symbol: class (\S+?),/,
    'there is no class called $1 here. Check its spelling and capitals, and that it is imported',
  ],
  [/^cannot find symbol: method (.+), in (.+)/, 'there is no method $1 in $2. Check its spelling and capitals'],
  [
    /^cannot find symbol: variable (\S+?)(,|$)/,
    'nothing is called $1 here. Check its spelling and capitals, and that it is imported, or declared above and not inside other braces',
  ],
  [
    /^cannot find symbol(: .+)?/,
    'a name on this line is not declared$1. Check its spelling, and that the right import is there',
  ],
  [/^package system does/, 'System is written with a capital S'],
  [/^package (\S+) does not exist/, 'there is no package $1'],
  [/^';' expected/, 'a semicolon is missing here, or at the end of the line before'],
  [/^reached end of file while parsing/, 'a closing brace } is missing, here or further up'],
  [
    /^class, interface, (enum, or record|or enum) expected/,
    'this stands outside any class. Look for one closing brace } too many above it',
  ],
  [/^illegal start of (expression|type)/, 'this cannot stand here. Look for a missing or extra brace above it'],
  [
    /^unclosed (string|character) literal/,
    'a quote is not closed. Text goes in "double quotes", and one character in single ones',
  ],
  [/^illegal character/, 'this character cannot stand in code. It may have been pasted from a document: type it again'],
  [
    /^incompatible types: possible lossy conversion from (\w+) to (\w+)/,
    'a value of type $1 does not fit in $2 without a cast. Change the type, or write ($2) before it',
  ],
  [
    /^incompatible types: (.+) cannot be converted to boolean/,
    'a condition is needed, and this is of type $1. To compare, write == and not =',
  ],
  [/^incompatible types: (.+) cannot be converted to (.+)/, 'this is of type $1, where $2 is needed'],
  [
    /^variable (\S+) might not have been initialized/,
    '$1 may be read before it has a value. Give it one where it is declared',
  ],
  [/^variable (\S+) is already defined/, '$1 is declared twice. To change it, leave out the type'],
  [
    /^'else' without 'if'/,
    'this else belongs to no if. Look for a semicolon right after the condition, or for missing braces around its lines',
  ],
  [/^missing return statement/, 'this method can reach its end without a return'],
  [
    /^non-static \w+ (.+) cannot be referenced/,
    '$1 belongs to an object, and is used without one. Make it static, or use it on an object',
  ],
  [/^unreported exception (\w+)/, 'this can throw $1. Catch it, or add "throws $1" to the method'],
  [
    /^(?:method|constructor) (\S+) in .* cannot be applied/,
    'the arguments do not match the parameters of $1, in number or in type',
  ],
  [
    /^unreachable statement/,
    'this line can never be reached. Look for a return, a break or an endless loop just above it',
  ],
];

const exceptions: Meanings = [
  [
    /^\S+IndexOutOfBoundsException/,
    'That index is outside the array, list or string. The first is 0, and the last is one less than the length.',
  ],
  [
    /^\S+NullPointerException: .*"java\.io\.Console\./,
    'System.console() is null when nobody is at a terminal, as here. Read with a Scanner on System.in.',
  ],
  [
    /^\S+HeadlessException/,
    'There is no screen here for a window or a dialog. Read with a Scanner on System.in, and print with System.out.',
  ],
  [/^\S+(FileNotFound|NoSuchFile)Exception/, noSuchFile],
  [/^\S+NullPointerException/, 'Something here is null. Look for an object or an array that was never made with new.'],
  [/^\S+ArithmeticException: \/ by zero/, 'Look for a division or % by zero, such as the average of nothing.'],
  [
    /^\S+InputMismatchException/,
    'The Scanner was asked for a number, and the next word of the input is not one of that kind.',
  ],
  [
    /^\S+NumberFormatException: (For input string: ""|empty)/,
    'The text is empty. After nextInt(), nextLine() gives the rest of the same line: call it once more.',
  ],
  [/^\S+NumberFormatException/, 'That text is not a number of this kind. If a line holds several, split() it first.'],
  [
    /^\S+StackOverflowError/,
    'A method keeps calling itself. Check that every call gets nearer to a case that returns at once.',
  ],
  [
    /^\S+ConcurrentModificationException/,
    'A collection was changed inside a for loop over it. Use removeIf(), or loop over a copy.',
  ],
  [/^\S+ClassCastException/, 'The object is not of the type that it is cast to. Test with instanceof first.'],
  [
    /^\S+(IllegalFormat|MissingFormat|UnknownFormat)/,
    'The format does not fit its arguments: %d is for whole numbers, %f for fractions, %s for text and %% for a percent sign.',
  ],
];

export function explainError(message: string): string | undefined {
  return meaningOf(message, errors);
}

export function explainCrash(stderr: Text, signal: string | undefined, scene?: Scene): Stop | undefined {
  if (/^Error: Main method (is not static|not found|must return)/.test(stderr) && !signal) {
    return {
      verdict: 'crashed',
      predicate: 'could not start, because its main method is not declared as Java wants it',
      cause: 'main-method',
      advice: 'Write it as `public static void main(String[] args)`.',
    };
  }
  // A stack overflow's trace is too long to look for from the end.
  const whole = endOf(stderr.slice(Math.max(0, stderr.lastIndexOf('Exception in thread "'))).slice(0, 8000));
  const trace = whole.replace(
    /^(Exception in thread ".*?" )\S+ExceptionInInitializerError\n(?:\t.*\n)*Caused by: /m,
    '$1',
  );
  const exception =
    /Exception in thread ".*?" (.+)/.exec(trace)?.[1] ?? /^Exception: (\S+OutOfMemoryError)/m.exec(trace)?.[1];
  if (!exception || signal) return undefined;
  const frames = [...trace.matchAll(/^\s+at (?!java\.|jdk\.)((?:\S+\.)?)[^.\s]+\.[^.\s]+\((\S+):(\d+)\)/gm)].map(
    ([, folder = '', file, line]) => ({
      file: folder.replaceAll('.', '/') + file,
      line: Number(line),
    }),
  );
  const ranOut =
    /NoSuchElementException|Stream closed|Scanner closed/.test(exception) && /Scanner|Stream closed/.test(trace);
  const advice = ranOut ? whyInputRanOut(scene) : meaningOf(exception, exceptions);
  return uncaught(
    { exception, frames, advice, isOutOfMemory: exception.startsWith('java.lang.OutOfMemoryError') },
    scene,
  );
}

function whyInputRanOut(scene?: Scene): string {
  const code = Object.values(scene?.tree ?? {})
    .map(({ owner, content }) => (owner === 'student' ? outlineOf(content).code : ''))
    .join('\n');
  // One that is made in a loop, or in a method that is called twice, is two as well.
  return (code.match(/\(\s*System\s*\.\s*in\b/g)?.length ?? 0) > 1
    ? 'Your program makes more than one Scanner on System.in. The first reads ahead, or closes the input, and leaves nothing for the second. Make one, and pass it around.'
    : 'It asked for more input than there is. Look for one read too many, and make just one Scanner on System.in, once, which you do not close early.';
}
