import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { FileView } from '../protocol.ts';
import { commentOnLine, decide, moveTo } from './actions.ts';
import { ChangedWork } from './changed-work.tsx';
import { CommentText, Sentence } from './parts.tsx';
import { type LineNote, remarks, standingOf } from './remarks.ts';
import { state, update } from './state.ts';

export function SourcePane(): JSX.Element {
  const { files, student, line } = state;
  const file = files[state.file];
  const all = remarks();
  const here = all.filter((each) => each.file === state.file);
  // The lines are drawn again only when they or their remarks change, so the cursor is quick in a long file.
  const lines = useMemo(() => file && <Lines file={file} remarks={here} />, [file, student, state.group?.reusable]);
  useLayoutEffect(() => {
    document.querySelector('#source .current')?.classList.remove('current');
    document.getElementById(`line-${line}`)?.classList.add('current');
  });
  useLayoutEffect(() => {
    document.getElementById(`line-${line}`)?.scrollIntoView({ block: 'nearest' });
    document.getElementById(`tab-${state.file}`)?.scrollIntoView({ block: 'nearest' });
  }, [file, line]);
  return (
    <div class="editor">
      <div class="tabs" role={files.length > 0 ? 'tablist' : undefined}>
        {files.map(({ name }, index) => {
          const said = all.filter((each) => each.file === index).length;
          return (
            <button
              key={index}
              id={`tab-${index}`}
              type="button"
              role="tab"
              title={name}
              aria-selected={index === state.file}
              tabIndex={index === state.file ? 0 : -1}
              onClick={() => moveTo({ file: index })}
            >
              {shortName(name, files)} {said > 0 && <span class="badge warn">{said}</span>}
            </button>
          );
        })}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds the cursor */}
      <section id="source" tabIndex={0} aria-label={`Source of ${file?.name ?? 'the submission'}`}>
        <ChangedWork />
        {student && !file && <p class="soft">There are no files to show.</p>}
        {file?.note && <p class="soft">{file.note}</p>}
        {lines}
      </section>
      <div class="unseen" aria-live="polite">
        {file?.lines[line - 1] && `Line ${line}: ${file.lines[line - 1]?.map(({ text }) => text).join('')}`}
      </div>
    </div>
  );
}

function Lines({ file, remarks }: { file: FileView; remarks: LineNote[] }): JSX.Element {
  const remarksAt = (line: number): JSX.Element[] =>
    remarks.filter((each) => each.line === line).map((each, index) => <RemarkBox key={index} remark={each} />);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: j, k and c do the same
    <div class="lines" onClick={onClick}>
      {file.lines.length === 0 && remarksAt(1)}
      {file.lines.map((tokens, index) => (
        <div key={index} id={`line-${index + 1}`} class="line">
          <span class="gutter" title="Comment on this line">
            {index + 1}
          </span>
          <code>
            {tokens.map(({ text, kind }, at) => (
              <Fragment key={at}>{kind ? <span class={`tok-${kind}`}>{text}</span> : text}</Fragment>
            ))}
          </code>
          {remarksAt(index + 1)}
        </div>
      ))}
    </div>
  );
}

function onClick({ target }: MouseEvent): void {
  const row = target instanceof Element && !target.closest('button') && target.closest('.line');
  if (!row) return;
  update({ line: Number(row.id.slice('line-'.length)) });
  if (target.matches('.gutter') && !state.student?.fault) commentOnLine();
}

function RemarkBox({ remark }: { remark: LineNote }): JSX.Element {
  if ('comment' in remark) {
    return (
      <div class="remark">
        <CommentText given={remark.comment} />
      </div>
    );
  }
  if ('cause' in remark) {
    const { label, headline, quoted } = remark.cause;
    return (
      <div class="remark bad">
        <strong>{label}:</strong> <Sentence text={headline} />
        {quoted && <pre>{quoted.join('\n')}</pre>}
      </div>
    );
  }
  const { label, tone } = standingOf(remark.rule);
  return (
    <div class={`remark ${tone}`}>
      <strong>{label}:</strong> <Sentence text={remark.sentence} />{' '}
      <button type="button" class="link" tabIndex={-1} onClick={() => decide('rule', remark.rule.id)}>
        Waive or confirm
      </button>
    </div>
  );
}

function shortName(name: string, files: FileView[]): string {
  const base = (path: string): string => path.replace(/^.*\//, '');
  return files.filter((each) => base(each.name) === base(name)).length > 1 ? name : base(name);
}
