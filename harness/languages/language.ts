import type { Toolchain } from '../model/assignment.ts';
import type { Text } from '../model/text.ts';
import type { Builder, ToolSearch } from './builder.ts';
import type { Lending } from './commands/surroundings.ts';
import type { Examples } from './example.ts';
import type { Destination, Needs, Offer, Source } from './needs.ts';

import type { Failure, Mend } from './repair.ts';
import type { Scene, Stop } from './stop.ts';

import type { Syntax } from './syntax.ts';

/** All that the harness knows of one language. Only the first three are needed. */
export interface Language {
  id: string;
  /** As in a sentence. */
  name: string;
  /** In small letters, with the dot. */
  extensions: string[];
  /** Those of the extensions whose files are only ever included by others. */
  headers?: string[];
  /** A wrong program can give the right output by luck, which only sanitizers show. */
  hasUndefinedBehaviour?: boolean;
  /** Its keys in a program, and how such a program is built. */
  builder?: Builder;
  syntax?: Syntax;
  /** The commands that `doctor` looks for outside a course, and what each is needed for. */
  tools?: Record<string, string>;

  /** Ubuntu's package for each command that an assignment may name. */
  packages?: Record<string, string>;
  /** What `init` writes, by the key that declares such a program. */
  examples?: Record<string, () => Promise<Examples>>;
  /** What another machine needs for these toolchains of its own, which may be none. */
  needs?(toolchains: Toolchain[], destination: Destination): Promise<Needs | undefined>;
  /** The libraries that they get on this machine, for bundles and workers. */
  offer?(toolchains: Toolchain[], source: Source): Promise<Offer | undefined>;
  /** Gives the course's libraries to an author's own commands, if their `words` start this language. */
  lend?(words: string[], search: ToolSearch): Promise<Lending | undefined>;
  /** Whether a file's folder is part of the name that imports it, and so must be kept. */
  keepsFolders?(path: string): boolean;
  /** The folder in which a source says that it belongs. */
  folderOf?(source: Text): string;
  /** Whether a source names its encoding, or depends on it. */
  namesEncoding?(source: Text): boolean;
  /** The file that makes a folder a package. */
  packageFile?: string;
  /** What its runtime's last words mean, if they are its. `signal` is absent where the program exited. */
  explainCrash?(stderr: Text, signal: string | undefined, scene?: Scene): Stop | undefined;
  /** The cause of a compiler's error, as the end of a sentence. `paths` are the files in the build. */
  explainError?(message: string, paths: string[]): string | undefined;
  /** A sentence, and a cause, for a failed build whose log names no line. */
  explainLog?(log: Text, studentPaths: string[]): { summary: string; cause?: string } | undefined;
  /** Changes that might get a failed build past its first error, the smallest first. */
  repairs?(failure: Failure): Promise<Mend[]>;
  /** A sentence for an error in a staff file that says all there is to say, such as its own assertion. */
  explainStaffError?(message: string, paths: string[]): string | undefined;
}
