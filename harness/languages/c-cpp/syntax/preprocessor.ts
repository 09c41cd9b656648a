import type { Extent } from '../../syntax.ts';
import { both, either, isDefined, type KnownMacros, not, type Truth, truthOf } from './condition.ts';
import { type CppToken, tokenise } from './tokens.ts';

export interface Directive extends Extent {
  /** Such as `include`. */
  name: string;
  operands: CppToken[];
}

/** A file without what `#if 0` and its like disable. Macros are not expanded, and includes are not followed. */
export interface Preprocessed {
  /** Outside directives and comments. */
  code: CppToken[];
  comments: CppToken[];
  directives: Directive[];
  /** Where a condition that cannot be decided holds sway. */
  conditional: Extent[];
  /**
   * The source, as long as it was, with disabled code and the conditional directives made spaces. The grammar would
   * trip over both, and over comments within a directive.
   */
  parsable: string;
}

interface Conditional {
  outer: Truth;
  /** An earlier branch was taken. */
  taken: Truth;
}

const openers = ['if', 'ifdef', 'ifndef'];
const branches = [...openers, 'elif', 'elifdef', 'elifndef', 'else'];

export function preprocess(source: string): Preprocessed {
  const found: Omit<Preprocessed, 'parsable'> = { code: [], comments: [], directives: [], conditional: [] };
  const blanks: Extent[] = [];
  const known: KnownMacros = new Map();
  const open: Conditional[] = [];
  let live: Truth = true;
  let liveSince = 0;
  const closeStretch = (end: number): void => {
    if (live !== true) (live === false ? blanks : found.conditional).push({ start: liveSince, end });
    liveSince = end;
  };

  const items = withDirectives(tokenise(source));
  for (const [index, item] of items.entries()) {
    if (!('operands' in item)) {
      if (live !== false) (item.kind === 'comment' ? found.comments : found.code).push(item);
      continue;
    }
    const steers = item.name === 'endif' || branches.includes(item.name);
    if (live !== false) found.directives.push(item);
    if (!steers) {
      if (live !== false) noteMacro(item, live, known);
      blanks.push(...item.comments);
      continue;
    }
    closeStretch(item.start);
    blanks.push(item);
    if (openers.includes(item.name)) open.push({ outer: live, taken: false });
    const innermost = item.name === 'endif' ? open.pop() : open.at(-1);
    if (!innermost) continue;
    if (item.name === 'endif') {
      live = innermost.outer;
    } else {
      const next = items.slice(index + 1, index + 50).find((one) => 'operands' in one || one.kind !== 'comment');
      const holds = conditionOf(item, next, known);
      live = both(innermost.outer, both(not(innermost.taken), holds));
      innermost.taken = either(innermost.taken, holds);
    }
  }
  closeStretch(source.length);
  return { ...found, parsable: blanked(source, blanks) };
}

type Item = CppToken | (Directive & { comments: CppToken[] });

function withDirectives(tokens: CppToken[]): Item[] {
  const items: Item[] = [];
  let directive: (Item & Directive & { comments: CppToken[] }) | undefined;
  for (const token of tokens) {
    if (token.opensLine) directive = undefined;
    if (token.opensLine && token.text === '#') {
      directive = { name: '', operands: [], comments: [], start: token.start, end: token.end };
      items.push(directive);
    } else if (!directive || token.kind === 'comment') {
      items.push(token);
      directive?.comments.push(token);
    } else {
      if (directive.name) directive.operands.push(token);
      directive.name ||= token.text;
      directive.end = token.end;
    }
  }
  return items;
}

function conditionOf({ name, operands }: Directive, next: Item | undefined, known: KnownMacros): Truth {
  if (name === 'else') return true;
  const words = operands.map(({ text }) => text).filter((text) => text !== '(' && text !== ')');
  const macro = words.at(-1) ?? '';
  const asksIfAbsent = name === 'ifndef' || (name === 'if' && words.join(' ') === `! defined ${macro}`);
  const isDefinedNext = next && 'operands' in next && next.name === 'define' && next.operands[0]?.text === macro;
  const isIncludeGuard = asksIfAbsent && isDefinedNext && !known.has(macro);
  if (isIncludeGuard) return true;
  if (name.endsWith('ndef')) return not(isDefined(macro, known));
  return name.endsWith('def') ? isDefined(macro, known) : truthOf(operands, known);
}

function noteMacro({ name, operands: [macro, ...body] }: Directive, live: Truth, known: KnownMacros): void {
  if (!macro || (name !== 'define' && name !== 'undef')) return;
  if (live) known.set(macro.text, name === 'define' ? body : null);
  else known.delete(macro.text);
}

function blanked(source: string, spans: Extent[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    parts.push(source.slice(done, start), ' '.repeat(end - Math.max(start, done)));
    done = end;
  }
  return parts.join('') + source.slice(done);
}
