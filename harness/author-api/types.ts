import type { Ending } from '../model/transcript.ts';

/**
 * What a reference reads from and prints to. Reads behave like a C++ stream's. When a case that takes turns has no
 * more input, the run ends inside the read, as "waiting".
 */
export interface Console {
  /** Prints the values with nothing between or after them. */
  print(...values: (string | number)[]): void;
  /** Prints the values and a newline. */
  println(...values: (string | number)[]): void;
  /** Prints to stderr. */
  printError(...values: (string | number)[]): void;
  /** `cin >> s`: skips white space, and reads up to the next. */
  word(): string;
  /** `cin >> n`: skips white space, and reads a sign and digits. Gives 0 and sets `failed` when there are none. */
  int(): number;
  /** `cin >> x` for a double. */
  number(): number;
  /** `cin >> c`: the next character that is not white space. */
  char(): string;
  /** `getline(cin, s)`: the rest of the current line, without its newline. */
  line(): string;
  /** Skips white space, and tells whether any input is left. */
  more(): boolean;
  /** `cin.fail()`: a read met the wrong characters or the end of the input. Later reads fail too, until `clear`. */
  readonly failed: boolean;
  clear(): void;
  readonly args: readonly string[];
  /** A file in the working folder, or undefined when there is none. */
  readFile(path: string): string | undefined;
  writeFile(path: string, content: string): void;
}

/** The sample program. What it returns is its exit status, by default 0. */
// biome-ignore lint/suspicious/noConfusingVoidType: a reference need not have a return statement
export type Reference = (io: Console) => number | void;

/** One run, as views and checkers see it. */
export interface Run {
  /** What was printed until the program ended, or wanted more input than the case has. */
  output: string;
  /** What was printed after that, once its input had been closed. It may be a flood, cut short. */
  afterInputClosed: string;
  /** The program wanted more input than the case has. */
  wantedMore: boolean;
  /** `output`, split where each line was typed. Turn 0 comes before any input. */
  turns: { typed?: string; output: string }[];
  stderr: string;
  /** The files named in the case's `compare.files`, where the program wrote them. */
  written: Record<string, string>;
  ending: Ending;
  /** What the case gave the program. */
  given: { input: string; args: string[]; files: Record<string, string> };
}

/** Puts the case before staff. It neither earns nor loses points until they decide. */
export interface Unsure {
  unsure: string;
}

export interface Viewed {
  text: string;
  /** Names the text in reports: "the last board". */
  title?: string;
  /** Said in place of the general sentence when the two sides differ. */
  message?: string;
}

/**
 * Picks what matters out of a run. It is applied to the reference's and the student's alike. `expected` is the
 * reference's run both times, so that a view can say in its message what is wrong.
 */
export type View = (run: Run, expected: Run) => string | Viewed | Unsure;

/** A failure is `final` when more of the case's `runs` could not mend it. */
export type Check = { passed: true } | { passed: false; message: string; final?: boolean } | Unsure;

/** Judges what no single answer fits. `expected` is the reference's run, where the case has one. */
export type Checker = (runs: Run[], expected: Run | undefined) => Check;

/** Text, a number, or a list of lines. Each ends with a newline. */
export type Lines = string | number | bigint | readonly (string | number | bigint)[];

/** What a generator makes. */
export type GeneratedInput =
  Lines | { input?: Lines; args?: readonly (string | number)[]; files?: Record<string, string> };

/** What `inSteps` gives. */
export interface InSteps<Step> {
  steps: readonly Step[];
  inputFor(kept: Step[]): GeneratedInput | undefined;
}
