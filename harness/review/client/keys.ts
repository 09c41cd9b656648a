import {
  commentOnLine,
  decideRule,
  editOrRemove,
  focusPoints,
  keepMarks,
  moveTo,
  moveToRemark,
  show,
} from './actions.ts';
import { openNext, openPrevious, toggleNames } from './navigation.ts';
import { isSaving, saved } from './saving.ts';
import { focusSource, state } from './state.ts';
import { holding } from './turns.ts';
import { undo } from './undo.ts';

interface Command {
  keys: string[];
  help: string;
  run(): void;
}

const command = (keys: string, help: string, run: () => void): Command => ({ keys: keys.split(' '), help, run });
const down = (lines: number) => () => moveTo({ line: state.line + lines });
/** For a command that goes by what the student has been given, which a change on its way will alter. */
const onceSaved = (run: () => void) => () => (isSaving() ? void holding(() => saved().then(run)) : run());
const focusUnsaved = (): void => document.querySelector<HTMLElement>('#unsaved button')?.focus();

/** The help is drawn from this, so it cannot fall behind. */
export const commands = {
  Students: [
    command('u', 'Next unmarked student', () => openNext(state.scope)),
    command('s', 'Choose what counts as unmarked', () => show({ kind: 'pick', list: 'scope' })),
    command('n', 'Next student', () => openNext()),
    command('p', 'Previous student', openPrevious),
    command('/', 'Find a student', () => show({ kind: 'pick', list: 'student' })),
    command('r', 'The whole report', () => state.student && show({ kind: 'report' })),
    command('h', 'Hide or show names', toggleNames),
    command('z', 'Undo', undo),
    command('!', 'Go to what is not saved', focusUnsaved),
    command('?', 'This help', () => show({ kind: 'help' })),
  ],
  Source: [
    command('j ArrowDown', 'Down a line', down(1)),
    command('k ArrowUp', 'Up a line', down(-1)),
    command('d PageDown', 'Down 20 lines', down(20)),
    command('b PageUp', 'Back 20 lines', down(-20)),
    command('Home', 'First line', down(-Infinity)),
    command('End', 'Last line', down(Infinity)),
    command('] ArrowRight', 'Next file', () => moveTo({ file: state.file + 1 })),
    command('[ ArrowLeft', 'Previous file', () => moveTo({ file: state.file - 1 })),
    command('f', 'Next finding or comment', () => moveToRemark(1)),
    command('F', 'Previous finding or comment', () => moveToRemark(-1)),
    command('Escape', 'Back to the source', focusSource),
  ],
  Marking: [
    command('m', 'Give points', focusPoints),
    command('c Enter', 'Comment on this line', commentOnLine),
    command('C', 'Comment on the whole', () => show({ kind: 'comment', spot: {} })),
    command('l', 'Edit reusable comments', () => show({ kind: 'pick', list: 'reusable' })),
    command('w', 'Waive or confirm a rule', onceSaved(decideRule)),
    command('o', 'Override, or mark with a reason', () => show({ kind: 'pick', list: 'criterion' })),
    command('g', 'Open or close a gate', () => show({ kind: 'pick', list: 'gate' })),
    command('a', 'Adjust or forfeit', () => show({ kind: 'decision', about: 'adjustment', id: '' })),
    command(
      'e',
      'Edit a comment or decision',
      onceSaved(() => editOrRemove('edit')),
    ),
    command(
      'x',
      'Remove one',
      onceSaved(() => editOrRemove('remove')),
    ),
    command(
      't',
      'Settle an attempt or a patch',
      onceSaved(() => show({ kind: 'pick', list: 'settle' })),
    ),
    command('v', 'Keep marks after a change', onceSaved(keepMarks)),
  ],
};

export function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  // Some keyboards need AltGr or Option for brackets. With a letter, a modifier makes it the browser's key.
  const isComposed = /^[^\w]$/.test(key) && (event.altKey || event.getModifierState('AltGraph'));
  const isModified = event.metaKey || ((event.ctrlKey || event.altKey) && !isComposed);
  if (state.dialog || event.defaultPrevented || isModified || !(target instanceof HTMLElement)) return;
  // Points hold no letters, so those stay commands: "8u" gives 8 and moves on.
  if (target.matches('input') && key.length > 1) return;
  if (target.matches('button, summary') && key === 'Enter') return;
  if (target.closest('aside') && /^(Arrow|Page|Home|End)/.test(key)) return;
  const canMark = state.student && !state.student.fault;
  const found = [...commands.Students, ...commands.Source, ...(canMark ? commands.Marking : [])].find(({ keys }) =>
    keys.includes(key),
  );
  if (!found) return;
  event.preventDefault();
  // A key that is held down moves the cursor on, but does anything else once.
  if (event.repeat && !commands.Source.includes(found)) return;
  // Leaving the points field saves it.
  if (target.matches('input')) focusSource();
  found.run();
}
