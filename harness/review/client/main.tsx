import { type JSX, render } from 'preact';
import { takeToken } from './api.ts';
import { claim, giveBack } from './claims.ts';
import { notHidden, OpenDialog } from './dialogs.tsx';
import { Footer, Header } from './header.tsx';
import { areNamesHidden } from './hidden-names.ts';
import { onKey } from './keys.ts';
import { open, refresh, start, toggleNames } from './navigation.ts';
import { commitTyping } from './saving.ts';
import { Sidebar } from './sidebar.tsx';
import { SourcePane } from './source.tsx';
import { drafts, drawWith, state, update } from './state.ts';
import { inTurn, watchInput } from './turns.ts';
import { keepHistory, restoreHistory } from './undo.ts';
import { Unsaved } from './unsaved.tsx';
import { rowOf } from './words.ts';

const refreshMs = 5000;
const root = document.getElementById('page') as HTMLElement;

function Page(): JSX.Element {
  return (
    <>
      <Header />
      <Unsaved />
      <main aria-busy={!state.student || !!state.isHolding}>
        <SourcePane />
        <Sidebar />
        <p class="soft veil" hidden={!state.hideNames}>
          Names are hidden. {notHidden}
        </p>
      </main>
      <Footer />
      {state.dialog && <OpenDialog key={JSON.stringify(state.dialog)} dialog={state.dialog} />}
    </>
  );
}

takeToken();
restoreHistory();
drawWith(() => {
  // The title stays in the browser's history, so it names no student.
  const title = `${state.saves.some(({ problem }) => problem) ? 'NOT SAVED: ' : ''}${state.group?.title ?? 'gradecase'}: marking`;
  if (document.title !== title) document.title = title;
  render(<Page />, root);
});
update({ hideNames: areNamesHidden() });

watchInput();
addEventListener('keydown', onKey);
addEventListener('pagehide', giveBack);
addEventListener('pagehide', keepHistory);
addEventListener('storage', ({ key }) => {
  if (key === 'names' && areNamesHidden() !== state.hideNames) inTurn(toggleNames);
});
addEventListener('popstate', () => {
  const row = rowOf(location.hash.slice(1));
  if (row) inTurn(() => open(row.key, 'replaceState'));
});
addEventListener('beforeunload', (event) => {
  commitTyping();
  if (state.saves.length + drafts.size > 0) event.preventDefault();
});
addEventListener('visibilitychange', () => document.hidden || refresh());

async function keepFresh(): Promise<void> {
  await start();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, refreshMs));
    await claim();
    if (!document.hidden && !state.isHolding) await refresh();
  }
}
void keepFresh();
