import { CST, Lexer } from 'yaml';
import { lineBefore } from './source.ts';

export interface YamlComment {
  offset: number;
  text: string;
  /** What stands before it on its line. */
  before: string;
}

/** As YAML's own lexer sees them, so never a `#` within quotes or a block. */
export function commentsIn(source: string): YamlComment[] {
  const comments: YamlComment[] = [];
  if (!source.includes('#')) return comments;
  let offset = 0;
  let isScalar = false;
  for (const token of new Lexer().lex(source)) {
    if (!isScalar && (token === CST.SCALAR || token === CST.DOCUMENT || token === CST.FLOW_END)) {
      isScalar = token === CST.SCALAR;
      continue;
    }
    if (!isScalar && token.startsWith('#')) {
      comments.push({ offset, text: token.trimEnd(), before: lineBefore(source, offset) });
    }
    offset += token.length;
    isScalar = false;
  }
  return comments;
}

/** `# some words`, a heading such as `## Moves ##`, or a key that is commented out. */
export function isWorded({ text }: YamlComment): boolean {
  if (/^#+\s*(- )?(\{ )?[a-z]\w*:( |$)/.test(text)) return true;
  // Between two walls, letters may be pieces: `# AA.b #`.
  return text.endsWith('#') ? /^#+\s.*\b[A-Za-z]([a-z])(?!\1)[a-z]/.test(text) : /^#+\s.*\p{L}{2}/u.test(text);
}

/** `#11...2#`, `########` or `# . . #`, rather than `# words` or `# -----`. */
export function looksLikeData(comment: YamlComment): boolean {
  return !isWorded(comment) && (/^#\S/.test(comment.text) || /^#\s.*#$/.test(comment.text));
}
