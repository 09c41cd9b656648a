import { quote } from '../../text/draw.ts';
import type { BuildTree } from '../build-tree.ts';
import type { Warning } from '../builder.ts';
import { compilerMessages } from '../compiler-messages.ts';
import { SourceFile } from '../source-file.ts';

/** GCC follows a value only when it optimises. It passes over a `-Wno-` that it does not know. */
export const warningFlags = ['-Og', '-Wall', '-Wempty-body', '-Wno-unknown-warning-option'];

/** Warnings of what changes a program's behaviour. An unused variable explains nothing. */
const telling =
  /\[-W(\S*uninitialized|return-type|return-local-addr|return-stack-address|format|parentheses|empty-body|misleading-indentation|array-bounds|div-by-zero|division-by-zero|unused-value|unused-comparison|address|string-compare|sizeof-\S+|sequence-point|unsequenced|overflow|integer-overflow|tautological\S*|bool-compare|infinite-recursion|int-conversion|use-after-free|mismatched-new-delete)=?\d?\]$/;
/** These ask for brackets around what is usually right. */
const mereStyle = /'&&' within '\|\|'/;

/** Those of a compiler's warnings that point to a bug in a student's file. Unset variables come first, each once. */
export function likelyBugs(log: string, tree: BuildTree): Warning[] {
  const found = new Map<string, Warning>();
  const messages = compilerMessages(log);
  for (const [index, message] of messages.entries()) {
    const kind = message.severity === 'warning' && !mereStyle.test(message.text) && telling.exec(message.text)?.[1];
    if (!kind) continue;
    // clang warns at the branch that skips the assignment, and notes the read.
    const { file: path, line } = (kind === 'sometimes-uninitialized' && messages[index + 1]) || message;
    const own = Object.hasOwn(tree, path) ? tree[path] : undefined;
    if (own?.owner !== 'student') continue;
    const file = new SourceFile(path, own.content, own.origin);
    const lines = file.text.split('\n');
    if (line > lines.length) continue;
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const isUnset = kind.endsWith('uninitialized');
    const name = isUnset ? /(\w+)(?:\[[^']*\])?'/.exec(message.text)?.[1] : undefined;
    const verb = kind === 'uninitialized' ? 'is' : 'may be';
    const sentence = isUnset
      ? `${name ? quote(name) : 'A value'} ${verb} read before it is set.`
      : `The compiler warns: ${message.text.replace(/ \[-W\S*\]$/, '')}.`;
    const column = Math.max(0, lines[line - 1]?.search(name ? new RegExp(`\\b${name}\\b`) : /\S/) ?? 0);
    const key = `${path} ${line} ${name ?? sentence}`;
    if (!found.has(key)) found.set(key, { file, at: start + column, sentence, isUnset });
  }
  return [...found.values()].sort((one, other) => Number(other.isUnset) - Number(one.isUnset));
}
