import { setPressed, state, update } from './state.ts';

// Keys and commands act in the order in which they were given, each on the page as the one before left it.

const waiting: (() => void)[] = [];
let holds = 0;
let isDraining = false;

/** What the marker does meanwhile waits until this work is over. */
export async function holding(work: () => Promise<unknown>): Promise<void> {
  holds++;
  update({ isHolding: true });
  try {
    await work();
  } finally {
    holds--;
    void drain();
  }
}

export function inTurn(act: () => void): void {
  if (state.isHolding) waiting.push(act);
  else act();
}

/** For when the student that they were meant for has not come: they must not fall on another. */
export function dropWaiting(why: string): void {
  update({ notice: waiting.splice(0).length > 0 ? `${why} The keys that you pressed since were not used.` : why });
}

export function watchInput(): void {
  const first = { capture: true };
  addEventListener('keydown', holdKey, first);
  addEventListener('click', ignoreSecondClick, first);
  addEventListener('mousedown', ({ button }) => setPressed(button === 0), first);
  for (const end of ['mouseup', 'dragend', 'contextmenu']) addEventListener(end, () => setPressed(false), first);
  addEventListener('blur', () => setPressed(false));
}

async function drain(): Promise<void> {
  if (isDraining) return;
  isDraining = true;
  try {
    while (holds === 0 && waiting.length > 0) {
      waiting.shift()?.();
      // A form's own state is drawn a moment later.
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    isDraining = false;
    update({ isHolding: holds > 0 });
  }
}

function holdKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // A click just before may not have been drawn yet.
  setPressed(false);
  update();
  const isBrowsers = /^F\d/.test(key) || ((metaKey || ctrlKey !== altKey) && key !== 'Enter' && /^\w/.test(key));
  if (!state.isHolding || !event.isTrusted || isBrowsers) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat) waiting.push(() => press({ key, ctrlKey, metaKey, altKey, shiftKey }));
}

/** The browser does nothing of its own for a key that a script sends, so that is done here. */
function press(init: KeyboardEventInit & { key: string }): void {
  const { key, shiftKey } = init;
  const target = document.activeElement as HTMLElement;
  if (!target.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }))) return;
  const dialog = document.querySelector('dialog');
  if (key === 'Escape') dialog?.dispatchEvent(new Event('cancel'));
  else if (key === 'Tab') {
    const stops =
      ':is(button, textarea, input, [tabindex]):not([tabindex="-1"], [hidden], :disabled, [type=radio]:not(:checked))';
    const next = neighbour(dialog ?? document, stops, shiftKey ? -1 : 1);
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  } else if (target.matches('[type=radio]') && key.startsWith('Arrow')) {
    const next = neighbour(document, '[type=radio]', /Up|Left/.test(key) ? -1 : 1);
    next?.focus();
    next?.click();
  } else if (target.matches('button, [type=checkbox], [type=radio]')) {
    if (key === ' ' || key === 'Enter') target.click();
  } else if (key === 'Backspace') document.execCommand('delete');
  else if (key === 'Enter') document.execCommand('insertLineBreak');
  else if ([...key].length === 1) document.execCommand('insertText', false, key);
}

function neighbour(within: ParentNode, selector: string, by: 1 | -1): HTMLElement | undefined {
  const all = [...within.querySelectorAll<HTMLElement>(selector)];
  return all.at((all.indexOf(document.activeElement as HTMLElement) + by) % all.length);
}

/** The second half of a double click would fall on whatever has taken the place of the first's target. */
function ignoreSecondClick(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest('button, [role=option], .gutter');
  if (event.detail < 2 || !control || control.matches('[aria-keyshortcuts=n], [aria-keyshortcuts=p]')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
