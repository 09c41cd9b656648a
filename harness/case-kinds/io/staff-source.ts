import type { BuildTree } from '../../languages/build-tree.ts';
import type { Explanation, Line } from '../../model/explanation.ts';
import type { Text } from '../../model/text.ts';

/** Shorter lines, such as `else:`, are anybody's. */
const shortestSecret = 8;

/** A test for text that holds a line of a staff file or a stand-in. `known` is what the student may read anyway. */
export function staffSourceIn(tree: BuildTree, known: Text[]): (text: Text) => boolean {
  // So that it is found in a list or in JSON too.
  const bare = (text: Text): Text => text.replace(/\\[nrt]|[\s\\'"]+/g, '');
  const isSecret = ({ owner }: BuildTree[string]): boolean => owner === 'staff' || owner === 'stand-in';
  const files = Object.values(tree);
  const open = bare([...known, ...files.flatMap((file) => (isSecret(file) ? [] : file.content))].join(''));
  const lines = new Set(files.filter(isSecret).flatMap(({ content }) => content.split('\n').map(bare)));
  const secrets = [...lines].filter(
    (line) => line.length >= shortestSecret && /\p{L}/u.test(line) && !open.includes(line),
  );
  return (text) => {
    const said = bare(text);
    return secrets.some((line) => said.includes(line));
  };
}

/** A traceback quotes the driver's lines between the student's. */
export function withoutQuotedSource(explanation: Explanation, holdsSource: (text: Text) => boolean): Explanation {
  const { quoted } = explanation;
  if (!quoted?.lines.some(holdsSource)) return explanation;
  const lines = quoted.lines.map((line) => (holdsSource(line) ? "(staff's code)" : line));
  return { ...explanation, quoted: { ...quoted, lines } };
}

/** Keeps only what comes from the expected side. */
export function sealed({ excerpt }: Explanation, why: string): Explanation {
  const hidden: Line = [{ text: '(not shown)', kind: 'note' }];
  const rows = excerpt?.rows.flatMap(({ expected }) => (expected ? { expected, actual: hidden } : [])) ?? [];
  const summary = `This case fails, and what your program printed is not shown, because ${why}`;
  return {
    summary,
    cause: `sealed:${why}`,
    ...(excerpt && rows.length > 0 && { excerpt: { ...excerpt, lead: [], rows } }),
  };
}
