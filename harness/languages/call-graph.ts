import type { SoughtName } from './code.ts';

export interface Call<Routine> {
  /** Undefined outside every function. */
  from: Routine | undefined;
  to: Routine;
  /** It may be of another function. */
  isUnsure: boolean;
}

/** The calls that lead back to the function that makes them. */
export function recursiveCalls<Routine, Each extends Call<Routine>>(
  calls: (Each & Call<Routine>)[],
): (Each & { doubt?: string })[] {
  const [surely, possibly] = [reachOf(calls.filter(({ isUnsure }) => !isUnsure)), reachOf(calls)];
  return calls.flatMap((call) => {
    if (!call.from || !possibly(call.to).has(call.from)) return [];
    const isSure = !call.isUnsure && surely(call.to).has(call.from);
    return { ...call, doubt: isSure ? undefined : 'it is not plain that this call leads back to the same function' };
  });
}

/** A function, and all that it calls, directly or not. */
function reachOf<Routine>(calls: Call<Routine>[]): (start: Routine) => Set<Routine> {
  const callees = new Map<Routine | undefined, Set<Routine>>();
  for (const { from, to } of calls) callees.set(from, (callees.get(from) ?? new Set<Routine>()).add(to));
  const known = new Map<Routine, Set<Routine>>();
  return (start) => {
    const reached = known.get(start) ?? new Set([start]);
    if (!known.has(start)) for (const each of reached) for (const next of callees.get(each) ?? []) reached.add(next);
    known.set(start, reached);
    return reached;
  };
}

/** What `inside` and `outside` need to know of a language's functions. Undefined is the code outside them all. */
export interface Callers<Routine> {
  isIn(owner: Routine | undefined, names: string[]): boolean;
  /** None for what we declared: that is part of the interface, so it is nobody's helper. */
  of(helper: Routine | undefined): (Routine | undefined)[];
}

/** Judges a use by the function that it is in. False: it does not count. Otherwise any doubt that it does. */
export function judgePlace<Routine>(
  owner: Routine | undefined,
  { inside, outside }: Pick<SoughtName, 'inside' | 'outside'>,
  callers: Callers<Routine>,
): string | false | undefined {
  if (callers.isIn(owner, outside)) return false;
  if (inside.length > 0 && !callers.isIn(owner, inside)) {
    return whomItServes(owner, inside, callers) !== 'others' && 'it is in a helper that is called from there';
  }
  const onlyHelps = outside.length > 0 && whomItServes(owner, outside, callers) === 'only-them';
  return onlyHelps ? 'it is in a helper that is called only from there' : undefined;
}

/** Whether a function is a helper that the named functions call, directly or through other helpers. */
function whomItServes<Routine>(
  helper: Routine | undefined,
  names: string[],
  callers: Callers<Routine>,
): 'only-them' | 'them-too' | 'others' {
  let servesThem = false;
  let servesOthers = false;
  const reached = new Set([helper]);
  for (const each of reached) {
    if (callers.isIn(each, names)) {
      servesThem = true;
      continue;
    }
    const found = callers.of(each);
    servesOthers ||= found.length === 0;
    for (const caller of found) reached.add(caller);
  }
  return servesThem ? (servesOthers ? 'them-too' : 'only-them') : 'others';
}
