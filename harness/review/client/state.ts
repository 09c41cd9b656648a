import type {
  ClassView,
  FileView,
  MarkChange,
  Reusable,
  Ruling,
  SignedRuling,
  Spot,
  StudentView,
} from '../protocol.ts';

interface State {
  hideNames: boolean;
  group?: ClassView;
  /** Of the student who is shown, or being fetched. */
  key?: string;
  student?: StudentView;
  files: FileView[];
  /** The cursor. */
  file: number;
  line: number;
  /** What "unmarked" means: `any`, `attention`, or `criterion:` and an id. */
  scope: string;
  /** The points field that has the focus, and the mark as it was then. It has `text` once something is typed. */
  typing?: { id: string; was?: Ruling; text?: string };
  /** Changes on their way, oldest first, and those that failed. */
  saves: Save[];
  /** Saved changes, for undoing. */
  done: Save[];
  dialog?: Dialog;
  notice?: string;
  /** Why the server's answers have stopped. */
  trouble?: string;
}

export interface Save {
  key: string;
  digest: string;
  /** Without one, it keeps what was given for an earlier version. */
  change?: MarkChange;
  /** Points that were typed and are no mark. */
  typed?: { id: string; text: string };
  undoes?: boolean;
  problem?: { message: string; theirs?: SignedRuling[] };
}

export type Dialog =
  | { kind: 'help' | 'report' }
  | { kind: 'pick'; list: 'student' | 'scope' | 'criterion' | 'rule' | 'gate' | 'reusable' | 'edit' | 'remove' }
  | { kind: 'comment'; spot: Spot; was?: Ruling }
  | { kind: 'reusable'; was?: Reusable }
  | { kind: 'decision'; about: Exclude<Ruling['kind'], 'comment'>; id: string; was?: Ruling };

export const state: State = { hideNames: false, files: [], file: 0, line: 1, scope: 'any', saves: [], done: [] };

/** What was typed into forms that were closed unsaved, by the form's name. */
export const drafts = new Map<string, Record<string, string>>();

let draw = (): void => {};
let phase: 'idle' | 'drawing' | 'overtaken' = 'idle';

export function drawWith(render: () => void): void {
  draw = render;
}

/** Draws at once, so that the very next key finds the focus where it belongs. */
export function update(changes: Partial<State> = {}): void {
  Object.assign(state, changes);
  // Drawing moves the focus, which fires events that call this again.
  if (phase !== 'idle') {
    phase = 'overtaken';
    return;
  }
  try {
    do {
      phase = 'drawing';
      draw();
    } while (phase !== 'drawing');
  } finally {
    phase = 'idle';
  }
}

export function focusSource(): void {
  document.getElementById('source')?.focus({ preventScroll: true });
}
