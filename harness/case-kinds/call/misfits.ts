import { javascriptNotation, showStep, showValue } from '../../calls/notation.ts';
import { partsOf } from '../../calls/parse.ts';
import { builderOf } from '../../languages/languages.ts';
import type { Toolchain } from '../../model/assignment.ts';
import type { Expected, Step, Value } from '../../model/call.ts';
import { quote } from '../../text/draw.ts';
import type { CaseMistake } from '../case-mistakes.ts';

/** What one of a program's languages could never do of a step, however right the work. */
export function misfitOf(step: Step, { returns, throws }: Expected, toolchains: Toolchain[]): CaseMistake | undefined {
  const parts = partsOf(step.expression);
  const values = [
    ...parts.flatMap((part) => ('value' in part ? [part.value] : [])),
    ...(returns === undefined ? [] : [returns]),
  ];
  for (const toolchain of toolchains) {
    const { language, isPlain, refuses } = builderOf(toolchain).dialect?.(toolchain) ?? {};
    const fix = `Change the case, or give it a program that is not offered in ${language}.`;
    if (isPlain && (throws || parts.some((part) => 'class' in part || 'on' in part || 'list' in part))) {
      return {
        problem: `${language} has no objects or exceptions, which ${quote(showStep(step, javascriptNotation))} needs`,
        fix,
      };
    }
    for (const value of refuses ? values.flatMap(within) : []) {
      const reason = refuses?.(value);
      if (reason)
        return {
          problem: `${language} cannot take ${quote(showValue(value, javascriptNotation))}, because ${reason}`,
          fix,
        };
    }
  }
  return undefined;
}

function within(value: Value): Value[] {
  if (typeof value !== 'object' || !value) return [value];
  const inner = Array.isArray(value) ? value : 'set' in value ? value.set : 'map' in value ? value.map.flat(1) : [];
  return [value, ...inner.flatMap(within)];
}
