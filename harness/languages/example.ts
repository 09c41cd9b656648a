/** One language's part in each assignment that `init` can write. */
export interface Examples {
  /** A program that asks for numbers until it is given 0, and prints their total. */
  program: Example;
  /** A function `countVowels(text)`. The mistake is to miss capitals. */
  functions: Example;
}

export interface Example {
  /** The one that students write. */
  file: string;
  /** What is taken and built, where that is more than the file. As in YAML. */
  sources?: string;
  flags?: string[];
  starter: string;
  solution: string;
  /** A piece of the solution, and what a sample that is wrong has in its place. */
  mistake: [string, string];
}
