import type { BackEnd } from '../model/evidence.ts';
import type { Limits } from '../model/limits.ts';
import type { Text } from '../model/text.ts';
import type { Transcript, Usage } from '../model/transcript.ts';

/** One back end, probed and ready. What a program does is a value; only a fault of ours throws. */
export interface Runner {
  backEnd: BackEnd;
  /** Whether it can see that a program waits for input. If not, it infers that from an idle silence. */
  seesWaits: boolean;

  open(): Promise<Sandbox>;
  /** Ends every sandbox that is still open, and all that runs in it. */
  close(): Promise<void>;
}

export interface RunnerOptions {
  backEnd: BackEnd;
  /** Where the supervisor is kept once compiled. */
  cacheDir: string;
  /** Commands that builds and programs use. Those installed outside the system's folders are made reachable. */
  tools: string[];
  /** Folders that programs must not read, wherever they lie: the course, the uploads, the reports, the cache. */
  secret: string[];
  /** Existing folders that programs may read and not write. Under root, what is in them is made readable by all. */
  shared?: Record<string, string>;
  /** The same, for folders that do not change, and so need to be gone through only once. */
  libraries?: Record<string, string>;
  /** False starts every run anew and by its own command, whatever its `forkPoint` and `whileSmall`. */
  shortcuts?: boolean;
  /** False runs the direct back end on execa alone, as on a system where the supervisor cannot run. */
  supervisor?: boolean;
  /** Goes without a feature of the kernel, as on a system that lacks it. */
  without?: ('landlock' | 'seeing-waits')[];
}

/** A place for one submission's builds and runs, one at a time. Nothing that one run writes is there for the next. */
export interface Sandbox {
  /** Keeps a file where runs can read and start but not change it, and returns its path as they see it. A name is written once. */
  install(name: string, content: Uint8Array): Promise<string>;
  /** The path at which runs see `RunnerOptions.shared[name]`, as it is now or when a command names that path. */
  sharedPath(name: string): string;
  run(request: RunRequest): Promise<RunOutcome>;
  /** Runs the first, and as many of the next as fit in a moment. Gives their outcomes, in order. */
  runSome(requests: RunRequest[]): Promise<RunOutcome[]>;
  close(): Promise<void>;
}

export interface WorkFile {
  content: Uint8Array;
  executable?: boolean;
}

export interface RunRequest {
  /** Found on the sandbox's PATH, or by path. One that cannot be started exits with 127 and says why on stderr. */
  command: string[];
  /** Added to a minimal environment. */
  env?: Record<string, string>;
  /** Laid into a fresh working folder. */
  files?: Record<string, WorkFile>;
  input?: Input;
  limits: Limits;
  /** Regular files to bring back from the working folder. Links are never followed. */
  collect?: string[] | 'all';
  /** Varies what is otherwise fixed, addresses and hash seeds, to show whether a reference depends on them. */
  varied?: boolean;
  /**
   * The point up to which the command runs nothing of a student's and reads no file of the run's: once it is `loaded`, or
   * when its runtime has `asked` (supervisor/preload.c). Runs that differ only in input and files are forked from there.
   */
  forkPoint?: 'loaded' | 'asked';
  /** Libraries' functions are then looked up at the start, and not in each fork. Node's add-ons may name some that are absent. */
  bindsEarly?: boolean;
  /** Tried first, under a lower limit on memory within which it does the same. */
  whileSmall?: { command: string[]; memoryBytes: number };
  /**
   * For a tool of ours, where waits are seen. If it ends in `waiting` it lives on, and the sandbox's next run, which must
   * have the same command, types to it. Files and limits are each run's own.
   */
  stays?: boolean;
}

export type Input =
  /** Through a pipe, which can be read only once, unless `asFile`. */
  | { typing: 'at-once'; text: Text; asFile?: boolean }
  | {
      typing: 'turns';
      text: Text;
      /** Where waits cannot be seen, lines are still typed one by one. Without it they go in together, unrecorded. */
      needsTurns: boolean;
      /**
       * Asked once, when the program wants more than `text`, with the transcript so far, ending in `waiting`.
       * `stop` ends the run so; `close` closes the input and lets it go on. The clock stands still meanwhile.
       */
      whenExhausted(soFar: Transcript): Promise<'stop' | 'close'>;
      /** How much more stdout is worth reading once the input is closed. Beyond it the run ends in `output-limit`. */
      bytesAfterClose: number;
    };

export interface RunOutcome {
  /** Its `files` holds nothing: see `collected`. */
  transcript: Transcript;
  collected: Record<string, WorkFile>;
  usage: Usage;
}
