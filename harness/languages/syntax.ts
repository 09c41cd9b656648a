/** A language's tree-sitter grammar, and what rules, highlighting, similarity and mutants need to know of it. */
export interface Syntax {
  /** The wasm file's name in dist/. */
  grammar: string;
}
