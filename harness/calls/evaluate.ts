import type { Expression, Step, Value } from '../model/call.ts';

// Carries out calls on JavaScript: a reference's, and a student's.

type Callable = (...args: unknown[]) => unknown;

export interface Target {
  /** A function or a class. */
  find(name: string): unknown;
  names(): string[];
  /** Told of each function and class just before it is called. */
  calling?(callee: Callable, args: unknown[]): void;
}

export class Missing extends Error {
  constructor(
    readonly wanted: string,
    readonly among: string[],
  ) {
    super(wanted);
  }
}

const deepest = 200;

/** `bound` holds the case's names, and is added to. */
export function perform({ bind, expression }: Step, target: Target, bound: Map<string, unknown>): unknown {
  function evaluate(part: Expression): unknown {
    if ('value' in part) return fromValue(part.value);
    if ('name' in part) return bound.get(part.name);
    if ('list' in part) return part.list.map(evaluate);
    const owner = 'on' in part ? (evaluate(part.on) as Record<string, unknown>) : undefined;
    const name =
      'function' in part ? part.function : 'class' in part ? part.class : 'method' in part ? part.method : part.field;
    const found = 'on' in part ? owner?.[name] : target.find(name);
    if ('field' in part && name in Object(owner)) return found;
    if (!('args' in part) || typeof found !== 'function')
      throw new Missing(name, 'on' in part ? membersOf(owner) : target.names());
    const args = part.args.map(evaluate);
    target.calling?.(found as Callable, args);
    return 'class' in part ? Reflect.construct(found, args) : Reflect.apply(found, owner, args);
  }
  const result = evaluate(expression);
  if (bind) bound.set(bind, result);
  return result;
}

export function toValue(thing: unknown, within: unknown[] = []): Value {
  if (thing === undefined || thing === null) return null;
  if (typeof thing === 'boolean' || typeof thing === 'string') return thing;
  if (typeof thing === 'bigint') return { int: String(thing), big: true };
  if (typeof thing === 'number') return Number.isSafeInteger(thing) ? { int: String(thing) } : { float: String(thing) };
  if (typeof thing !== 'object') return { other: typeof thing };
  if (within.length > deepest || within.includes(thing)) return { other: 'itself again' };
  const path = [...within, thing];
  const inner = (each: unknown): Value => toValue(each, path);
  const pairs = (entries: [unknown, unknown][]): [Value, Value][] =>
    entries.map(([key, value]) => [inner(key), inner(value)]);
  if (Array.isArray(thing) || ArrayBuffer.isView(thing)) return Array.from(thing as unknown[], inner);
  if (thing instanceof Set) return { set: [...thing].map(inner) };
  if (thing instanceof Map) return { map: pairs([...thing]) };
  const isPlain = [null, Object.prototype].includes(Object.getPrototypeOf(thing));
  return isPlain ? { map: pairs(Object.entries(thing)), object: true } : { other: `${thing.constructor?.name} object` };
}

function fromValue(value: Value): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(fromValue);
  if ('int' in value)
    return value.big || !Number.isSafeInteger(Number(value.int)) ? BigInt(value.int) : Number(value.int);
  if ('float' in value) return Number(value.float);
  if ('set' in value) return new Set(value.set.map(fromValue));
  if (!('map' in value)) return undefined;
  const entries = value.map.map(([key, each]) => [fromValue(key), fromValue(each)] as const);
  return value.object ? Object.fromEntries(entries) : new Map(entries);
}

function membersOf(owner: unknown): string[] {
  if (owner === null || owner === undefined || owner === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(owner), ...membersOf(Object.getPrototypeOf(owner))].filter(
    (name) => name !== 'constructor',
  );
}
