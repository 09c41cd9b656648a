import { Misuse } from '../author-api/misuse.ts';
import type { Chance } from './host-protocol.ts';

/** What an author's function did with the globals that are watched. Errors are kept for their stacks. */
export interface Conduct {
  /** Kept here as well as thrown, since the function may catch it. */
  misuse?: Misuse;
  chance?: { source: Chance['source']; error: Error };
}

const real = { random: Math.random, Date };
/** 400 days, an hour, a minute, a second and a millisecond: every field of a date changes. */
const clockShiftMs = 400 * 86_400_000 + 3_661_001;

/** Replaces the globals by which a function could end the host, or print where nobody sees it. */
export function guardGlobals(isReference: boolean): Conduct {
  const conduct: Conduct = {};
  const refuse = (what: string, fix: string) => (): never => {
    conduct.misuse ??= new Misuse(`The ${isReference ? 'reference' : 'function'} calls ${what}.`, fix);
    throw conduct.misuse;
  };
  const printing = (what: string) =>
    isReference ? refuse(`${what}, which is not recorded`, 'Print with io.print or io.println.') : () => true;
  process.exit = refuse('process.exit', isReference ? 'Return the exit status instead.' : 'Return a value instead.');
  console.log = printing('console.log');
  console.info = printing('console.info');
  const stdout = { write: printing('process.stdout.write') };
  Object.defineProperty(process, 'stdout', { value: stdout, configurable: true });
  Math.random = real.random;
  globalThis.Date = real.Date;
  return conduct;
}

/**
 * Two honest runs may toss a coin alike, or fall in the same second. So the `contrary` run draws the opposite of each
 * random number, on another day.
 */
export function rigChance(conduct: Conduct, contrary: boolean): void {
  let state = 0x2545f491;
  Math.random = () => {
    conduct.chance ??= { source: 'Math.random', error: new Error() };
    // Marsaglia's xorshift32.
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return ((contrary ? ~state : state) >>> 0) / 2 ** 32;
  };
  const now = () => {
    conduct.chance ??= { source: 'the clock', error: new Error() };
    return real.Date.now() + (contrary ? clockShiftMs : 0);
  };
  globalThis.Date = new Proxy(real.Date, {
    apply: () => new real.Date(now()).toString(),
    construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
}

/** A generator must make the same inputs from the same seed. */
export function refuseChance(conduct: Conduct): void {
  const refuse = (source: Chance['source']): never => {
    const fix = 'Take every choice from an arbitrary of `fc`, such as `fc.integer()` or `fc.date()`.';
    conduct.misuse ??= new Misuse(`It uses ${source}, so a seed would not repeat its inputs.`, fix);
    throw conduct.misuse;
  };
  Math.random = () => refuse('Math.random');
  globalThis.Date = new Proxy(real.Date, {
    apply: () => refuse('the clock'),
    construct: (target, args, subclass) =>
      args.length > 0 ? Reflect.construct(target, args, subclass) : refuse('the clock'),
    get: (target, key) => (key === 'now' ? () => refuse('the clock') : Reflect.get(target, key)),
  });
}
