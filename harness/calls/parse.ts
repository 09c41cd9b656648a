import { type Node, type Expression as Parsed, parse, type SpreadElement, type Statement } from 'acorn';
import type { Expression, Step, Value } from '../model/call.ts';
import { inputLines } from '../model/transcript.ts';
import { quote } from '../text/draw.ts';

/** Text that is not a call. */
export class BadCall extends Error {
  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

/** The names that a case has bound so far, and whether each is plain data. */
export type Scope = Map<string, boolean>;

const constants: Record<string, Value> = { undefined: null, NaN: { float: 'NaN' }, Infinity: { float: 'Infinity' } };

/** The steps in some JavaScript, which is never run. It adds to `scope`. */
export function parseSteps(text: string, scope: Scope = new Map()): Step[] {
  const refuse = (
    node: Node,
    problem = 'cannot stand in a call',
    fix = 'Write only literals, names bound earlier, calls, "new", methods and fields.',
  ): never => {
    throw new BadCall(`${quote(text.slice(node.start, node.end))} ${problem}.`, fix);
  };
  const data = (node: Parsed | SpreadElement | null, within: Node): Value => {
    const found = node && expression(node);
    return found && 'value' in found
      ? found.value
      : refuse(node ?? within, 'is not a literal', 'Maps and sets hold only literals.');
  };

  function expression(node: Parsed | SpreadElement): Expression {
    switch (node.type) {
      case 'Literal': {
        const { value, raw = '' } = node;
        if (typeof value === 'bigint') return { value: { int: String(value), big: true } };
        if (typeof value !== 'number') return node.regex ? refuse(node) : { value: value as Value };
        const digits = raw.replaceAll('_', '');
        return { value: /^(\d+|0[box].+)$/i.test(digits) ? { int: String(BigInt(digits)) } : { float: String(value) } };
      }
      case 'TemplateLiteral':
        return node.expressions.length > 0 ? refuse(node) : { value: node.quasis[0]?.value.cooked ?? '' };
      case 'UnaryExpression': {
        const value = node.operator === '-' ? data(node.argument, node) : null;
        if (typeof value !== 'object' || !value) return refuse(node);
        if ('int' in value) return { value: { ...value, int: String(-BigInt(value.int)) } };
        return 'float' in value
          ? { value: { float: Number(value.float) === 0 ? '-0' : String(-Number(value.float)) } }
          : refuse(node);
      }
      case 'Identifier':
        if (scope.has(node.name)) return { name: node.name };
        if (Object.hasOwn(constants, node.name)) return { value: constants[node.name] as Value };
        return refuse(
          node,
          'has not been given a value in this case',
          `Bind it first, as in "${node.name} = ...". Text goes in quotes, and a call has parentheses.`,
        );
      case 'ArrayExpression': {
        const list = node.elements.map((each) => (each ? expression(each) : refuse(node)));
        return list.every((each) => 'value' in each) ? { value: list.map(({ value }) => value) } : { list };
      }
      case 'ObjectExpression': {
        const map = node.properties.map((each): [Value, Value] => {
          if (each.type !== 'Property' || each.computed) return refuse(each);
          return [each.key.type === 'Identifier' ? each.key.name : data(each.key, each), data(each.value, each)];
        });
        return { value: { map, object: true } };
      }
      case 'NewExpression': {
        if (node.callee.type !== 'Identifier') return refuse(node);
        const { name } = node.callee;
        if (name !== 'Map' && name !== 'Set') return { class: name, args: node.arguments.map(expression) };
        const items = node.arguments[0] ? data(node.arguments[0], node) : [];
        if (
          !Array.isArray(items) ||
          (name === 'Map' && items.some((pair) => !Array.isArray(pair) || pair.length !== 2))
        )
          return refuse(node, `is not a ${name}`, 'Write new Set([1, 2]) or new Map([[1, "a"], [2, "b"]]).');
        return { value: name === 'Set' ? { set: items } : { map: items as [Value, Value][] } };
      }
      case 'CallExpression': {
        const args = node.arguments.map(expression);
        if (node.callee.type === 'Identifier') return { function: node.callee.name, args };
        const member = node.callee.type === 'MemberExpression' ? expression(node.callee) : undefined;
        return member && 'field' in member ? { on: member.on, method: member.field, args } : refuse(node);
      }
      case 'MemberExpression': {
        if (node.computed || node.property.type !== 'Identifier' || node.object.type === 'Super') return refuse(node);
        const on = expression(node.object);
        if ('value' in on || 'list' in on || ('name' in on && scope.get(on.name)))
          return refuse(
            node,
            'is not the same in every language',
            "Only the student's own objects have methods and fields. To check data, write its name alone.",
          );
        return { on, field: node.property.name };
      }
      default:
        return refuse(node);
    }
  }

  function step(node: Statement): Step {
    const [declared] = node.type === 'VariableDeclaration' && node.declarations.length === 1 ? node.declarations : [];
    const plain = node.type === 'ExpressionStatement' ? node.expression : undefined;
    const [target, source] =
      plain?.type === 'AssignmentExpression' && plain.operator === '='
        ? [plain.left, plain.right]
        : [declared?.id, declared?.init ?? plain];
    if (!source || (target && target.type !== 'Identifier')) return refuse(node);
    const found = expression(source);
    if (!target) return { expression: found };
    scope.set(target.name, 'value' in found || 'list' in found);
    return { bind: target.name, expression: found };
  }

  return statementsOf(text).map(step);
}

/** A test's input has one step on each line. */
export function stepsOf(input: string): Step[] {
  const scope: Scope = new Map();
  return inputLines(input).map((line) => {
    const [step, other] = parseSteps(line, scope);
    if (step && !other) return step;
    throw new BadCall(`${quote(line)} is not one call.`, 'Give each call a line of its own.');
  });
}

export function parseValue(text: string): Value {
  const [step, other] = parseSteps(`(${text}\n)`);
  if (step && !other && 'value' in step.expression) return step.expression.value;
  throw new BadCall(`${quote(text)} is not a literal.`, 'Write the value itself.');
}

function statementsOf(text: string): Statement[] {
  try {
    return parse(text, { ecmaVersion: 2022 }).body.filter(({ type }) => type !== 'EmptyStatement') as Statement[];
  } catch (error) {
    const fix =
      "Write it in JavaScript's syntax. Within [ ] or { }, YAML splits a call at its commas unless it is in quotes.";
    throw new BadCall(
      `${quote(text)} cannot be read: ${(error as Error).message.replace(/ \(\d+:\d+\)$/, '').toLowerCase()}.`,
      fix,
    );
  }
}

/** It, and all that it is made of. */
export function partsOf(expression: Expression): Expression[] {
  const inner = [
    ...('on' in expression ? [expression.on] : []),
    ...('args' in expression ? expression.args : []),
    ...('list' in expression ? expression.list : []),
  ];
  return [expression, ...inner.flatMap(partsOf)];
}
