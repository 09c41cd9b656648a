import type { Text } from './text.ts';

/** Data as it passes between languages, in JSON. Numbers are written out, so that no digit is lost. */
export type Value =
  | null
  | boolean
  | string
  | Value[]
  /** `big` was written with `n`, or is a BigInt. */
  | { int: string; big?: true }
  /** Also `NaN`, `Infinity` and `-Infinity`. `single` has only seven digits to it. */
  | { float: string; single?: true }
  /** `object` is a plain object of JavaScript's, whose keys are text whatever they were meant as. */
  | { map: [Value, Value][]; object?: true }
  | { set: Value[] }
  /** Anything else, by the name of its type. It equals nothing. */
  | { other: string };

/** Names are as the case writes them. Where a language spells them otherwise, its driver tries both. */
export type Expression =
  | { value: Value }
  /** Bound by an earlier step of the case. */
  | { name: string }
  /** A list with something other than literals in it. */
  | { list: Expression[] }
  | { function: string; args: Expression[] }
  | { class: string; args: Expression[] }
  | { on: Expression; method: string; args: Expression[] }
  | { on: Expression; field: string };

/** One of a case's calls. Its result is given the name `bind`, or else is checked. */
export interface Step {
  bind?: string;
  expression: Expression;
}

/** With neither `returns` nor `throws`, a step need only return. */
export interface Expected {
  returns?: Value;
  throws?: { type?: string; message?: Text };
  prints?: Text;
}

export interface CallChecks {
  /** By step, what the author wrote. Where that is null, the reference says. */
  byHand: (Expected | null)[];
  /** Which parts of what the reference does are compared, besides its results. */
  prints: boolean;
  exceptions: ('type' | 'message')[];
  /** The outermost lists may be in any order. */
  anyOrder: boolean;
}
