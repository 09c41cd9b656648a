import { format } from 'node:util';
import { parseExpressionAt } from 'acorn';
import { Misuse, refusePromise } from '../author-api/misuse.ts';
import type { Reference } from '../author-api/types.ts';
import { writeAnswer } from '../calls/answers.ts';
import { Missing, perform, toValue } from '../calls/evaluate.ts';
import { BadCall, stepsOf } from '../calls/parse.ts';
import type { Expected, Step } from '../model/call.ts';

/** What the engine throws at a bug, which no author means students to throw too. */
const accident =
  /^ReferenceError|^RangeError: Maximum call stack|^TypeError: .*(Cannot (read|set|mix|convert)|is not (a function|a constructor|iterable)|without 'new')/;

/** A reference that takes calls as its input, and answers each from these exports. */
export function answerCalls(exports: Record<string, unknown>, input: string): Reference {
  const bound = new Map<string, unknown>();
  let callee: unknown;
  const target = {
    find: (name: string) => (Object.hasOwn(exports, name) ? exports[name] : undefined),
    names: () => Object.keys(exports),
    calling(found: unknown) {
      callee = found;
    },
  };

  function answer(step: Step): Expected {
    let result: unknown;
    try {
      result = perform(step, target, bound);
    } catch (error) {
      if (error instanceof Missing)
        throw new Misuse(
          `It has no \`${error.wanted}\`. It has ${error.among.map((name) => `\`${name}\``).join(', ') || 'nothing'}.`,
          'Export it, or correct the call.',
        );
      if (error instanceof Misuse || accident.test(String(error))) throw error;
      // A bundler may rename a class with a number, or with an underscore.
      const type = error instanceof Error ? error.constructor.name.replace(/^_|\d+$/g, '') : '';
      return { throws: { type: type || 'Error', message: error instanceof Error ? error.message : String(error) } };
    }
    refusePromise(result);
    const isCall = 'args' in step.expression;
    if (step.bind || 'class' in step.expression || (isCall && result === undefined && !returnsValues(String(callee))))
      return {};
    const returns = toValue(result);
    if (!JSON.stringify(returns).includes('{"other":')) return { returns };
    throw new Misuse(
      'It returns an object that is not plain data, and so cannot be compared.',
      'Bind it to a name, as in "p = f()", and check its methods or fields.',
    );
  }

  return (io) => {
    let prints = '';
    const print = (text: string): boolean => {
      prints += text;
      return true;
    };
    console.log = (...values) => print(`${format(...values)}\n`);
    process.stdout.write = print;
    const thrown = new Set<string>();
    for (const step of parsed(input)) {
      if ([...thrown].some((name) => JSON.stringify(step).includes(`{"name":"${name}"}`)))
        throw new Misuse('A name is used after the call that binds it has thrown.', 'End the case at that call.');
      io.line();
      prints = '';
      const found = answer(step);
      if (step.bind && found.throws) thrown.add(step.bind);
      io.print(writeAnswer({ ...found, prints }));
    }
  };
}

function parsed(input: string): Step[] {
  try {
    return stepsOf(input);
  } catch (error) {
    throw error instanceof BadCall ? new Misuse(error.message, error.fix) : error;
  }
}

/** A function that never returns a value leaves a student's free to. One that sometimes does means null by `undefined`. */
function returnsValues(source: string): boolean {
  const isFunction = (node: { type?: string }): boolean => /Function/.test(node.type ?? '');
  const returns = (node: unknown): boolean =>
    typeof node === 'object' &&
    node !== null &&
    !isFunction(node) &&
    ((node as { type?: string }).type === 'ReturnStatement'
      ? Boolean((node as { argument?: unknown }).argument)
      : Object.values(node).some(returns));
  // A method's text is a function's only within an object.
  for (const text of [`(${source})`, `({${source}})`]) {
    try {
      const root = parseExpressionAt(text, 0, {
        ecmaVersion: 'latest',
        checkPrivateFields: false,
        allowSuperOutsideMethod: true,
      });
      const [member] = root.type === 'ObjectExpression' ? root.properties : [];
      const { body } = (member?.type === 'Property' ? member.value : root) as { body: { type: string } };
      return body.type !== 'BlockStatement' || returns(body);
    } catch {}
  }
  return true;
}
