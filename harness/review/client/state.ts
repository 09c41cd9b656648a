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
  /** All that the marker has done in this tab, oldest first. */
  history: Undoable[];
  /** Other markers who have this student open. */
  company: string[];
  /** Keys and clicks are waiting their turn. */
  isHolding?: boolean;
  dialog?: Dialog;
  notice?: string;
  /** Why the server's answers have stopped. */
  trouble?: string;
}

/** An edit by its name, or else a form that was closed with something typed in it. */
export type Undoable = { key?: string } & (
  | { edit: string; summary: string }
  | { dialog: Dialog; form: string; values: Record<string, string> }
);

export interface Save {
  /** Its name, which stays the same when it is tried again. */
  edit: string;
  key: string;
  digest: string;
  /** Without one, it keeps what was given for an earlier version. */
  change?: MarkChange;
  seen?: Ruling[];
  /** Points that were typed and are no mark. */
  typed?: { id: string; text: string };

  problem?: { message: string; theirs?: SignedRuling[] };
}

export type Dialog =
  | { kind: 'help' | 'report' }
  | {
      kind: 'pick';
      list: 'student' | 'scope' | 'criterion' | 'rule' | 'gate' | 'reusable' | 'settle' | 'edit' | 'remove';
    }
  | { kind: 'comment'; spot: Spot; was?: Ruling }
  | { kind: 'reusable'; was?: Reusable }
  | { kind: 'decision'; about: 'mark' | 'rule' | 'gate' | 'adjustment'; id: string; was?: Ruling };

export const state: State = {
  hideNames: false,
  files: [],
  file: 0,
  line: 1,
  scope: 'any',
  saves: [],
  history: [],
  company: [],
};

/** What is typed in the open form, or is about to be put back in it, by the form's name. */
export const drafts = new Map<string, Record<string, string>>();

let draw = (): void => {};
let phase: 'idle' | 'drawing' | 'overtaken' = 'idle';

export function drawWith(render: () => void): void {
  draw = render;
}

let isPressed = false;

/** Nothing is drawn while the mouse button is down. What moved from under it would never get its click. */
export function setPressed(pressed: boolean): void {
  if (isPressed && !pressed) setTimeout(update);
  isPressed = pressed;
}

/** Draws at once, so that the very next key finds the focus where it belongs. */
export function update(changes: Partial<State> = {}): void {
  Object.assign(state, changes);
  if (isPressed) return;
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
