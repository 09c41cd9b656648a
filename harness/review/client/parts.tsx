import type { ComponentChildren, JSX } from 'preact';
import type { SignedRuling, SignedRulingOf, Spot, StudentRow } from '../protocol.ts';
import { edit, isEditable, moveTo, remove } from './actions.ts';
import { commands } from './keys.ts';
import { inTurn } from './turns.ts';
import { describe, flagNames, placeOf, withSign, wordingOf } from './words.ts';

/** A button that shows its key, and by default does the same. */
export function Action(props: { shortcut: string; onClick?(): void; children: ComponentChildren }): JSX.Element {
  const run =
    props.onClick ??
    Object.values(commands)
      .flat()
      .find(({ keys }) => keys.includes(props.shortcut))?.run;
  return (
    <button type="button" onClick={() => run && inTurn(run)} aria-keyshortcuts={props.shortcut}>
      {props.children} <kbd>{props.shortcut}</kbd>
    </button>
  );
}

export function SaveButton({ label = 'Save' }): JSX.Element {
  return (
    <button type="submit" class="primary">
      {label} <kbd>Enter</kbd>
    </button>
  );
}

/** Our sentences quote code in backticks. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** After a place in the same file, it gives the line alone. */
export function PlaceLink({ spot, after }: { spot: Spot; after?: Spot }): JSX.Element | null {
  if (spot.file === undefined) return null;
  return (
    <button type="button" class="link place" onClick={() => moveTo(spot)}>
      {spot.line && spot.file === after?.file ? spot.line : placeOf(spot)}
    </button>
  );
}

export function Signature({ given: { decision, by, changed } }: { given: SignedRuling }): JSX.Element {
  const what = describe(decision);
  return (
    <span class="signature">
      {changed && <span class="badge warn">for an earlier version</span>}
      <span class="soft">{by}</span>
      {isEditable(decision) && (
        <button type="button" class="link" aria-label={`Edit ${what}`} onClick={() => edit(decision)}>
          Edit
        </button>
      )}
      <button type="button" class="link" aria-label={`Remove ${what}`} onClick={() => remove(decision)}>
        Remove
      </button>
    </span>
  );
}

export function CommentText({ given }: { given: SignedRulingOf<'comment'> }): JSX.Element {
  const { text, deduct } = wordingOf(given.decision);
  return (
    <>
      <span class="written">{text}</span> {!!deduct && <span class="badge bad">{withSign(-deduct)}</span>}{' '}
      {given.unplaced && <span class="badge warn">unplaced</span>}{' '}
      {given.decision.use && <span class="badge">reusable</span>} <Signature given={given} />
    </>
  );
}

export function Badges({ row: { status, pending, flags } }: { row: StudentRow }): JSX.Element {
  const isKnown = status === 'graded' && !flags.includes('faulty');
  return (
    <span class="badges">
      {flags
        .filter((flag) => flag !== status)
        .map((flag) => (
          <span key={flag} class="badge warn">
            {flagNames[flag] ?? flag}
          </span>
        ))}
      {status !== 'graded' && <span class="badge bad">{status}</span>}
      {isKnown && <span class={pending ? 'badge' : 'badge good'}>{pending ? 'unmarked' : 'marked'}</span>}
    </span>
  );
}
