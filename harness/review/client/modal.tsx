import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drafts, focusSource, state, update } from './state.ts';

interface ModalProps {
  title: string;
  /** `side` leaves the source in view. */
  shape?: 'side' | 'middle' | 'wide';
  children: ComponentChildren;
}

export function Modal({ title, shape = 'side', children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    const first = dialog.current?.querySelector<HTMLElement>('[data-first]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, []);
  const onCancel = (event: Event): void => {
    event.preventDefault();
    close();
  };
  return (
    <dialog ref={dialog} class={shape} aria-labelledby="dialog-title" onCancel={onCancel}>
      <div class="title">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" onClick={close}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
      {children}
    </dialog>
  );
}

export function close(): void {
  update({ dialog: undefined });
  focusSource();
}

export interface FormDraft<Name extends string> {
  values: Record<Name, string>;
  set(name: Name, value: string): void;
  /** What makes an input show and change one value. */
  field(name: Name): { name: Name; value: string; onInput(event: { currentTarget: { value: string } }): void };
  /** It has been handed over to be saved. */
  finish(): void;
}

/** A form's values. Closing the form abandons them, which can be undone. */
export function useDraft<Name extends string>(form: string, initial: Record<Name, string>): FormDraft<Name> {
  const [values] = useState({ ...initial, ...drafts.get(form) });
  useLayoutEffect(() => {
    const { key, dialog } = state;
    return () => {
      if (!drafts.delete(form) || !dialog) return;
      state.history.push({ key, dialog, form, values });
      update({ notice: 'What you typed is not saved. Undo brings it back.' });
    };
  }, []);
  function set(name: Name, value: string): void {
    Object.assign(values, { [name]: value });
    if (JSON.stringify(values) === JSON.stringify(initial)) drafts.delete(form);
    else drafts.set(form, values);
    update();
  }
  return {
    values,
    set,
    field: (name) => ({ name, value: values[name], onInput: ({ currentTarget }) => set(name, currentTarget.value) }),
    finish() {
      drafts.delete(form);
      if (state.dialog) close();
    },
  };
}

/** Enter submits from anywhere, and Shift+Enter starts a new line. */
export function Form(props: {
  onSubmit(event: Event): void;
  fault?: string;
  children: ComponentChildren;
}): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter' && !event.shiftKey && !event.isComposing;
    if (isEnter && event.repeat) event.preventDefault();
    else if (isEnter && !(event.target instanceof HTMLButtonElement)) submit(event);
  }
  function submit(event: Event): void {
    event.preventDefault();
    props.onSubmit(event);
  }
  return (
    <form onSubmit={submit} onKeyDown={onKeyDown} autocomplete="off">
      {props.children}
      <div role="alert" class="fault written">
        {props.fault}
      </div>
    </form>
  );
}
