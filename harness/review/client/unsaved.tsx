import type { JSX } from 'preact';
import { isListed } from '../same.ts';
import { open } from './navigation.ts';
import { discard, retry } from './saving.ts';
import { focusSource, type Save, state } from './state.ts';
import { describe, rowOf, summaryOf } from './words.ts';

/** Failures stay here, whichever student is shown, until the marker deals with them. */
export function Unsaved(): JSX.Element {
  const failures = state.saves.filter(({ problem }) => problem);
  const trouble = state.trouble ?? state.group?.fault;
  return (
    <div id="unsaved" role="alert">
      {failures.map((failed, index) => (
        <Failure key={index} failed={failed} />
      ))}
      {trouble && !failures.some(({ problem }) => problem?.message === trouble) && <p class="written">{trouble}</p>}
    </div>
  );
}

function Failure({ failed }: { failed: Save }): JSX.Element {
  const { key, change, typed, problem } = failed;
  const either = change?.now ?? change?.was;
  const theirs = problem?.theirs;
  const isInList = either && isListed(either);
  const retryLabel = !theirs ? 'Try again' : isInList ? change?.now && 'Add mine too' : 'Replace theirs';
  const button = (label: string, act: () => void): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        act();
        focusSource();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="failure">
      <div>
        <strong>Not saved for {rowOf(key)?.label}.</strong>{' '}
        <span class="written">
          {theirs && 'You gave: '}
          {summaryOf(failed)}
        </span>
        <div class="written">
          {problem?.message} {theirs?.length === 0 && 'They removed it.'}
          {theirs?.map(({ by, decision }) => `${by} gave: ${describe(decision)}`).join('\n')}
        </div>
      </div>
      <kbd>!</kbd>
      {theirs && button('Keep theirs', () => discard(failed))}
      {!typed && retryLabel && button(retryLabel, () => retry(failed))}
      {key !== state.key && button('Go to the student', () => open(key))}
      {!theirs && button('Discard', () => discard(failed))}
    </div>
  );
}
