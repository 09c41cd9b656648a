import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { close, Modal } from './modal.tsx';
import { bestMatches } from './words.ts';

export interface Choice {
  /** What typing is matched against. */
  text: string;
  content: ComponentChildren;
  choose(): void;
}

export interface Choices {
  title: string;
  choices: Choice[];
  /** Where the selection starts. */
  first?: number;
  empty?: string;
}

/** Only so many are drawn, round the selection, so that a class of thousands is quick. */
const reach = 60;

export function Picker({ title, choices, first = 0, empty = 'Nothing matches.' }: Choices): JSX.Element {
  const [{ query, at }, set] = useState({ query: '', at: first });
  const found = bestMatches(choices, query);
  function onKeyDown(event: KeyboardEvent): void {
    const next = selectionAfter(event, at, 0, found.length - 1);
    if (next !== at) set({ query, at: next });
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!found[at]) return;
    close();
    found[at].choose();
  }
  return (
    <Modal title={title} shape="middle">
      <input
        data-first
        role="combobox"
        aria-label="Search"
        aria-expanded={found.length > 0}
        {...pointingAt(found, at)}
        placeholder="Type to search; ↑ ↓ and Enter choose"
        autocomplete="off"
        value={query}
        onInput={({ currentTarget }) => set({ query: currentTarget.value, at: 0 })}
        onKeyDown={onKeyDown}
      />
      <ChoiceList label={title} choices={found} at={at} before={close} />
      {found.length === 0 && <p class="soft">{query ? 'Nothing matches.' : empty}</p>}
      {found.length > 2 * reach && <p class="soft">{found.length} match. Type or use the arrows to reach them all.</p>}
    </Modal>
  );
}

export function ChoiceList(props: { label: string; choices: Choice[]; at: number; before?(): void }): JSX.Element {
  const { label, choices, at, before } = props;
  useLayoutEffect(() => document.getElementById(`choice-${at}`)?.scrollIntoView({ block: 'nearest' }), [at]);
  const from = Math.max(0, at - reach);
  return (
    <div id="choices" role="listbox" aria-label={label} hidden={choices.length === 0} tabIndex={0}>
      {choices.slice(from, from + 2 * reach).map(({ content, choose }, offset) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field above has the keys
        <div
          key={from + offset}
          id={`choice-${from + offset}`}
          role="option"
          aria-selected={from + offset === at}
          onClick={() => {
            before?.();
            choose();
          }}
        >
          {content}
        </div>
      ))}
    </div>
  );
}

/** Ties a text field to the list under it. */
export function pointingAt(choices: Choice[], at: number): Record<string, string | undefined> {
  return { 'aria-controls': 'choices', 'aria-activedescendant': choices[at] && `choice-${at}` };
}

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

export function selectionAfter(event: KeyboardEvent, at: number, least: number, most: number): number {
  const next = Math.max(least, Math.min(most, at + (steps[event.key] ?? 0)));
  if (next !== at) event.preventDefault();
  return next;
}
