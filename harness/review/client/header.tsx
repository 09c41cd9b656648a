import type { JSX } from 'preact';
import { list } from '../../text/words.ts';
import { listed, partnersOf } from './groups.ts';
import { isUnmarked, open, position, scopedCriterion } from './navigation.ts';
import { Action, Badges } from './parts.tsx';
import { isSaving } from './saving.ts';
import { state } from './state.ts';
import { inTurn } from './turns.ts';
import { criterionTitle, rowOf } from './words.ts';

export function Header(): JSX.Element {
  const { student, hideNames } = state;
  const row = student?.row ?? rowOf(state.key);
  return (
    <header>
      <div class="who">
        <h1>{row?.label ?? 'Loading…'}</h1>
        {row?.id && <span class="soft">{row.id}</span>}
        {row &&
          partnersOf(row).map(({ key, label }) => (
            <button key={key} type="button" class="link" onClick={() => inTurn(() => open(key))}>
              with {label}
            </button>
          ))}
        {row && <Badges row={row} />}
        {state.company.length > 0 && <span class="badge warn">also open for {list(state.company)}</span>}
      </div>
      <nav aria-label="Students">
        <Action shortcut="p"> Previous</Action>
        <Action shortcut="/">
          {' '}
          <span class="unseen">Find a student: </span>
          {position() + 1} of {listed().length}
        </Action>
        <Action shortcut="n"> Next</Action>
        <Action shortcut="u"> Next {state.scope === 'attention' ? 'flagged' : 'unmarked'}</Action>
        <Action shortcut="z"> Undo</Action>
        <Action shortcut="h"> {hideNames ? 'Show' : 'Hide'} names</Action>
        <Action shortcut="?"> Help</Action>
      </nav>
    </header>
  );
}

export function Footer(): JSX.Element {
  const { group, notice, saves, typing } = state;
  const hasFailed = saves.some(({ problem }) => problem);
  const isBusy = isSaving() || typing?.text !== undefined;
  return (
    <footer>
      <Progress />
      <span class="notice" role="status">
        {notice}
      </span>
      <span class="soft">{group && `${group.title}, marked by ${group.by}`}</span>
      <span id="saved" class={`badge ${hasFailed ? 'bad' : isBusy ? 'warn' : 'good'}`}>
        {hasFailed ? 'Not saved' : isSaving() ? 'Saving…' : isBusy ? 'Typing…' : 'All saved'}
      </span>
    </footer>
  );
}

function Progress(): JSX.Element {
  const isAttention = state.scope === 'attention';
  const counted = listed().filter(({ status, pending }) => isAttention || pending || status === 'graded');
  const done = counted.filter((row) => !isUnmarked(row) && !row.flags.includes('faulty')).length;
  const criterion = scopedCriterion();
  return (
    <>
      <progress max={counted.length || 1} value={done} aria-label="Progress" />
      <span id="progress">
        {isAttention ? `${counted.length - done} flagged` : `${done} of ${counted.length} marked`}
      </span>
      <Action shortcut="s">
        {' '}
        {criterion ? criterionTitle(criterion) : isAttention ? 'Needs attention' : 'All criteria'}
      </Action>
    </>
  );
}
