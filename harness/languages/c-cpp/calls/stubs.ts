import type { Text } from '../../../model/text.ts';
import { supportText } from './glue.ts';

/** As GNU's linkers, lld and mold say it. */
export function undefinedIn(log: Text): string[] {
  const found = log.matchAll(/undefined reference to [`'](.+)'|undefined symbol: (.+)/g);
  return [...new Set([...found].map(([, gnu, other]) => gnu ?? other ?? ''))];
}

/** Definitions that end the case which reaches them, so that the rest of the program can be linked. */
export function stubsFor(kind: 'cpp' | 'c', symbols: string[]): Text {
  const stubs = symbols
    .filter((symbol) => /^\w+$/.test(symbol) && (kind === 'c' || isFunction(symbol) || /^_ZT[VI]/.test(symbol)))
    .map((symbol, at) => {
      const label = `__asm__("${symbol}")`;
      if (!/^_ZT[VI]/.test(symbol))
        return `void stub${at}(void) ${label}; void stub${at}(void) { gc_undefined("${symbol}"); }`;
      // A class's table of virtual functions is missing along with the first of them.
      return `static void stub${at}(void) { gc_undefined(0); } void (*table${at}[])(void) ${label} = {0, 0, ${Array(64).fill(`stub${at}`)}};`;
    });
  return [supportText('driver.h'), ...stubs].join('\n');
}

/** A variable's symbol ends with its name, where a function's goes on with its parameters. */
function isFunction(symbol: string): boolean {
  if (!symbol.startsWith('_Z')) return false;
  let rest = symbol.replace(/^_ZN?/, '');
  for (let part = /^B?(\d+)/.exec(rest); part; part = /^B?(\d+)/.exec(rest))
    rest = rest.slice(part[0].length + Number(part[1]));
  return rest !== '' && rest !== 'E';
}
