import type { Text } from '../../model/text.ts';
import { draw, quote } from '../../text/draw.ts';
import { masked } from '../../text/words.ts';
import { badIndex, endOf, type Stop } from '../stop.ts';

const exceptionAdvice: Record<string, string> = {
  'std::out_of_range': `${badIndex}, in a call such as at() or substr().`,
  'std::invalid_argument': 'Look for stoi() or the like on text that is not a number.',
  'std::length_error': 'Look for a string or vector made with a negative or huge size.',
};

/** An uncaught exception or a failed assertion. */
export function explainCrash(stderr: Text, signal: string | undefined): Stop | undefined {
  if (!signal) return undefined;
  const last = endOf(stderr);
  const thrown =
    /terminate called after throwing an instance of '(.+)'(?:\s+what\(\): +(.*))?/.exec(last) ??
    /terminating (?:with|due to) uncaught exception of type (\S+?)(?:: (.*))?$/m.exec(last);
  if (thrown) {
    const [, type = '', what] = thrown;
    const verdict = type === 'std::bad_alloc' ? 'memory-limit' : 'crashed';
    const predicate = `crashed: it threw ${draw(type, 60)}${what ? ` (${draw(what, 100)})` : ''} and nothing caught it`;
    return { verdict, predicate, cause: `${signal}:${type}`, advice: exceptionAdvice[type] };
  }
  const assertion = /Assertion [`'](.+)' failed|Assertion failed: \((.+)\), function|assertion (.+) failed: /.exec(
    last,
  );
  if (assertion) {
    const condition = assertion[1] ?? assertion[2] ?? assertion[3] ?? '';
    const isIndex = /\b__\w+ <=? (this->)?size\(\)/.test(condition);
    const what = isIndex
      ? 'it used an index outside a vector or string'
      : `the assertion ${quote(condition, 80)} failed`;
    const advice = isIndex ? 'Check that an index is in range before you use it.' : undefined;
    return {
      verdict: 'crashed',
      predicate: `crashed: ${what}`,
      cause: `${signal}:assert:${masked(condition)}`,
      advice,
    };
  }
  return undefined;
}
