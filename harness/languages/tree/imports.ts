import type { Include } from '../code.ts';
import type { TreeFile } from './file.ts';
import { meaningOf } from './meaning.ts';

const startsWith = (path: string[], start: string[]): boolean => start.every((word, at) => path[at] === word);

export function importsOf(file: TreeFile): Include[] {
  const { dialect, outline } = file;
  const used = outline.references.map((reference) => ({ reference, paths: meaningOf(reference).paths }));
  // A class may be named without its package.
  const isPartOf = (path: string[], wanted: string[]): boolean =>
    startsWith(path, wanted) ||
    (!!dialect.packageRoots && wanted.length === 1 && /^\p{Lu}/u.test(`${wanted}`) && path.includes(`${wanted}`));
  const written = outline.imports.map(({ node: { start: at }, path, isWildcard }): Include => {
    if (!path) return { at, doubt: 'the program works out what to import as it runs', mayBe: () => true };
    return {
      header: [...path, ...(isWildcard ? ['*'] : [])].join('.'),
      at,
      doubt: file.doubtAt(at),
      mayBe(header) {
        const wanted = dialect.modulePath(header);
        // `import java.util.*` imports what the file then uses of it.
        const isUsed = (each: string[]): boolean => startsWith(each, path) && isPartOf(each, wanted);
        return (
          isPartOf(path, wanted) ||
          used.some(({ paths, reference }) => (reference.object || isWildcard) && paths.some(isUsed))
        );
      },
    };
  });
  const implied = used.flatMap(({ reference: { whole, word, object }, paths: [path = []] }): Include | [] => {
    const isInFull =
      object && /^\p{Lu}/u.test(word) && dialect.packageRoots?.test(whole.text) && !/\p{Lu}/u.test(object.text);
    const mayBe = (header: string): boolean => isPartOf(path, dialect.modulePath(header));
    return isInFull
      ? { header: path.join('.'), at: whole.start, doubt: file.doubtAt(whole.start), mayBe, isImplied: true }
      : [];
  });
  const hidden = file.unread && {
    ...file.unread,
    mayBe: (header: string) => file.text.includes(header) && !written.some(({ mayBe }) => mayBe(header)),
    isImplied: true,
  };
  return [...written, ...implied, ...(hidden ? [hidden] : [])];
}
