import { distance } from 'fastest-levenshtein';

/** A fix that names the nearest right word. Where none is near, it lists them, or says `otherwise`. */
export function suggest(word: string, choices: Iterable<string>, otherwise?: string): string {
  const all = [...choices];
  const meant = nearest(word, all);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  return otherwise ?? (all.length > 0 ? `Use ${listOf(all.map(quote), 'or')}.` : 'Remove it.');
}

export function nearest(word: string, choices: Iterable<string>): string | undefined {
  const typed = bare(word);
  let best: string | undefined;
  let least = Math.min(4, Math.floor(typed.length / 3) + 1) + 0.5;
  for (const choice of choices) {
    const right = bare(choice);
    const edits = distance(typed, right);
    // Two letters swapped are one slip, though they take two edits.
    const slips = edits === 2 && [...typed].sort().join() === [...right].sort().join() ? 1 : edits;
    if (slips < least && slips * 2 <= Math.max(typed.length, right.length)) [best, least] = [choice, slips];
  }
  return best;
}

/** For paths and case ids: the right name in another folder is nearer than any misspelling. */
export function suggestPath(path: string, choices: string[], otherwise: string): string {
  const moved = choices.find((choice) => lastPart(choice) === lastPart(path));
  return moved === undefined ? suggest(path, choices, otherwise) : `Did you mean ${quote(moved)}?`;
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 70 ? `${text.slice(0, 67)}...` : text);
}

export function listOf(items: string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

const bare = (word: string) => word.toLowerCase().replace(/[-_ ]/g, '');
const lastPart = (path: string) => path.slice(path.lastIndexOf('/') + 1).toLowerCase();
