import type { Text } from '../model/text.ts';
import { isDrawing } from './words.ts';

const literalOrComment =
  /\/\/.*|\/\*[\s\S]*?\*\/|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`((?:[^`\\]|\\[\s\S])*)`/g;
/** Where a line ends, or data goes in. */
const gap = /\n|\\[nrt]|\$?\{[^{}]*\}|%[-+0#]*[\d.]*l{0,2}[a-z]/;
const longestMessage = 200;

/** The fixed words in some code: the parts of its string literals that have a word in them, without outer spaces. */
export function messagesIn(code: Text): Text[] {
  const found = [...code.matchAll(literalOrComment)].flatMap(([, double, single, template]) => [
    ...(double ?? single ?? template ?? '').split(gap).map((part) => unescaped(part).trim()),
    ...[...(template?.matchAll(/\$\{([^{}]*)\}/g) ?? [])].flatMap(([, within = '']) => messagesIn(within)),
  ]);
  return [...new Set(found)]
    .filter((text) => /\p{L}{2}/u.test(text) && !isDrawing(text) && text.length <= longestMessage)
    .sort();
}

function unescaped(text: Text): Text {
  return text.replace(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi,
    (_, long, short, other) => other ?? String.fromCharCode(Number.parseInt(long ?? short, 16)),
  );
}
