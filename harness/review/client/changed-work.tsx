import type { JSX } from 'preact';
import type { ChangedFile, ChangedRow } from '../protocol.ts';
import { state } from './state.ts';

/** The work that was marked beside the present work, until every mark is kept or changed. */
export function ChangedWork(): JSX.Element | null {
  const changes = state.student?.changes ?? [];
  if (changes.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section id="changes" tabIndex={0} aria-label="What changed since it was marked">
      {changes.map(({ digest, files }) => (
        <div key={digest}>
          <h2>What changed since it was marked{changes.length > 1 && ` as ${digest}`}</h2>
          {!files && <p class="soft">The upload that was marked is not among these reports, so it cannot be shown.</p>}
          {files?.map((file, index) => (
            <SideBySide key={index} file={file} />
          ))}
        </div>
      ))}
    </section>
  );
}

function SideBySide({ file: { names, rows } }: { file: ChangedFile }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Marked: {names[0] ?? 'no such file'}</th>
          <th scope="col">Now: {names[1] ?? 'no such file'}</th>
        </tr>
      </thead>
      <tbody>
        {rows.length === 0 && (
          <tr>
            <td colSpan={2}>No line that can be shown here differs.</td>
          </tr>
        )}
        {rows.map(({ differs, old, now }, index) => (
          <tr key={index} class={followsGap(rows, index) ? 'resumed' : undefined}>
            <Side side={old} Tag={differs ? 'del' : 'span'} />
            <Side side={now} Tag={differs ? 'ins' : 'span'} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function followsGap(rows: ChangedRow[], index: number): boolean {
  const [before, line] = [rows.slice(0, index).findLast(({ now }) => now)?.now?.line, rows[index]?.now?.line];
  return before !== undefined && line !== undefined && line > before + 1;
}

function Side({ side, Tag }: { side: ChangedRow['old']; Tag: 'del' | 'ins' | 'span' }): JSX.Element {
  return (
    <td>
      {side && (
        <Tag>
          <span>
            {side.line}
            {{ del: '−', ins: '+', span: ' ' }[Tag]}
          </span>
          <code>{side.text}</code>
        </Tag>
      )}
    </td>
  );
}
