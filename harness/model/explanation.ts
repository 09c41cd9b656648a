import type { Place } from './diagnostic.ts';
import type { Finding } from './rule.ts';

/**
 * Why a case failed, ready for any renderer. It is small, and every string in it is already drawn: it holds no
 * control character, no newline and no byte that is not UTF-8.
 */
export interface Explanation {
  /** One sentence that names the mistake. */
  summary: string;
  /** Equal for failures that have one cause, within a submission and across a class. Not for display. */
  cause: string;
  /** The mistake is one of wording or spacing, so a hint about the case's logic would mislead. */
  cosmetic?: boolean;
  /** Where in the student's source. */
  place?: Place;
  /** What the program was given and the excerpt does not show: arguments, input, files. */
  given?: Quote[];
  excerpt?: Excerpt;
  /** What should have been printed where the run was cut off. */
  due?: Quote;
  /** A few lines from a compiler, a sanitizer or stderr. */
  quoted?: Quote;
  /** A compiler's warnings that may explain it. Absent until it has been asked. */
  warnings?: Finding[];
  /** Further sentences: what to try, which tolerances applied, which limit was in force. */
  notes?: string[];
  /** What a student is shown instead, where this could give away staff's source. */
  forStudent?: Explanation;
}

export interface Quote {
  title: string;
  lines: string[];
}

/** The part of a run in which it went wrong. */
export interface Excerpt {
  /** What was compared: "output", "stderr", a file's name or a view's title. */
  subject: string;
  /** Of the first difference, counted as on a terminal, with typed lines in place. */
  line?: number;
  column?: number;
  /** How many lines before `lead` are left out. */
  folded: number;
  /** Those lines, with typed input in «», for a page to unfold. Of a flood, only the last. */
  foldedLines?: string[];
  /** The lines typed in the part that is left out, as far as they are worth showing. */
  foldedInput: string[];
  /** Where lines were typed is not known, so `foldedInput` is the case's whole input. */
  wholeInput?: boolean;
  /** The conversation that leads up to the difference. */
  lead: Line[];
  /** The two sides, aligned. Empty when there is nothing to compare, as after a crash. */
  rows: Row[];
}

/** A side is null where it has no line. */
export interface Row {
  expected: Line | null;
  actual: Line | null;
}

export type Line = Span[];

export interface Span {
  text: string;
  /** `marked` differs from the other side; `typed` is input; `note` is our own remark, such as "(ends here)". */
  kind?: 'marked' | 'typed' | 'note';
}
