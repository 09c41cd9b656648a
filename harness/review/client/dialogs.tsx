import type { JSX } from 'preact';
import { addressOf, token } from './api.ts';
import { choicesOf } from './choices.tsx';
import { CommentForm, ReusableForm } from './comment-forms.tsx';
import { DecisionForm } from './decision-form.tsx';
import { commands } from './keys.ts';
import { close, Modal } from './modal.tsx';
import { Picker } from './picker.tsx';
import { type Dialog, state } from './state.ts';

export function OpenDialog({ dialog }: { dialog: Dialog }): JSX.Element {
  if (dialog.kind === 'pick') return <Picker {...choicesOf[dialog.list]()} />;
  if (dialog.kind === 'comment') return <CommentForm {...dialog} />;
  if (dialog.kind === 'reusable') return <ReusableForm {...dialog} />;
  if (dialog.kind === 'decision') return <DecisionForm {...dialog} />;
  return dialog.kind === 'help' ? <Help /> : <Report />;
}

function Report(): JSX.Element {
  function onLoad({ currentTarget: frame }: { currentTarget: HTMLIFrameElement }): void {
    frame.contentWindow?.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Escape' || (key === 'r' && !ctrlKey && !metaKey)) close();
    });
    frame.contentWindow?.focus();
  }
  return (
    <Modal title="The report, with hidden cases shown" shape="wide">
      <iframe
        title="The report"
        src={`${addressOf(`students/${state.key}/report`)}&token=${token()}`}
        onLoad={onLoad}
      />
    </Modal>
  );
}

const keyNames: Record<string, string> = {
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

function Help(): JSX.Element {
  return (
    <Modal title="How marking goes" shape="middle">
      <ol>
        <li>Next unmarked gives you a student whom no other marker has open. Closing the tab gives them back.</li>
        <li>
          Read the source and the findings. Click a line's number to comment on it, and type or click your points.
        </li>
        <li>Each change is saved at once. Undo takes back your own, the latest first.</li>
        <li>If somebody changed the same thing first, a red bar shows both. Keep theirs, or replace it.</li>
        <li>
          A yellow box asks what only staff can settle, such as new work under an old mark. A group is marked once.
        </li>
        <li>When nobody is unmarked, you are done. The reports, grades.csv and the export follow by themselves.</li>
      </ol>
      <div class="help">
        {Object.entries(commands).map(([title, some]) => (
          <div key={title}>
            <h3>{title}</h3>
            {some.map(({ keys, help }) => (
              <div key={help} class="row">
                <span>{help}</span>
                {keys.map((key) => (
                  <kbd key={key}>{keyNames[key] ?? key}</kbd>
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
      <p>
        Points are saved when you leave their field, and letters still work there: <kbd>m</kbd> <kbd>8</kbd>{' '}
        <kbd>u</kbd> gives 8 and goes to the next unmarked student. An empty field takes the mark away.
      </p>
      <p>
        <strong>Hiding names</strong> shuffles the class, and hides names, ids and e-mail addresses in the list, in file
        names, in comments in the source, and in the report. {notHidden}
      </p>
    </Modal>
  );
}

export const notHidden =
  'Not hidden: a nickname, a lone name in code or output, a name that the download does not give unless a header labels it, and whatever staff wrote.';
