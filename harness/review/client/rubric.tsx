import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count } from '../../text/words.ts';
import type { ClassView, StudentView } from '../protocol.ts';
import { decide, focusPointsAfter } from './actions.ts';
import { Action, Signature } from './parts.tsx';
import { commitTyping, expectedMark, saveOfMark } from './saving.ts';
import { focusSource, state, update } from './state.ts';
import { faultIn, givenFor } from './words.ts';

type Criterion = ClassView['rubric'][number];

export function ManualCriteria({ student }: { student: StudentView }): JSX.Element | null {
  const manual = state.group?.rubric.filter((each) => each.manual) ?? [];
  if (manual.length === 0) return null;
  return (
    <section>
      <h2>
        Your marks <kbd>m</kbd>
      </h2>
      {manual.map((criterion) => {
        const { id, title, points } = criterion;
        const given = givenFor('mark', id);
        const result = student.criteria.find((each) => each.id === id);
        const informing = student.rules.filter((rule) => result?.rules.includes(rule.id) && rule.verdict === 'failed');
        return (
          <div key={id} class="manual">
            <label for={`points-${id}`}>{title}</label>
            <PointsField criterion={criterion} />
            <span class="soft">/ {points}</span>
            {!student.fault && <PointButtons criterion={criterion} />}
            <div class="detail">
              {informing.map((rule) => (
                <div key={rule.id} class="soft">
                  {count(rule.findings.length + (rule.more ?? 0), 'finding')}: {rule.title}
                </div>
              ))}
              {result?.reason && !given?.changed && <div class="soft">{result.reason}</div>}
              {given?.decision.why && <div class="written">{given.decision.why}</div>}
              {given && <Signature given={given} />}
            </div>
          </div>
        );
      })}
    </section>
  );
}

function PointsField({ criterion: { id, points } }: { criterion: Criterion }): JSX.Element {
  const unsaved = saveOfMark(id);
  const typing = state.typing?.id === id ? state.typing : undefined;
  const shown = unsaved ? unsaved.change?.now : givenFor('mark', id)?.decision;
  const value = typing?.text ?? unsaved?.typed?.text ?? (shown?.kind === 'mark' ? String(shown.points) : '');
  const fault = value.trim() ? faultIn(value, 0, points) : undefined;
  const field = useRef<HTMLInputElement>(null);
  // Typing replaces what is there, even if another marker's points arrive meanwhile.
  useLayoutEffect(() => {
    // Selecting also takes the focus, so never in a field that is being left.
    if (typing?.text === undefined && document.activeElement === field.current) field.current?.select();
  }, [value, !typing]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') {
      update({ typing: undefined, notice: undefined });
      focusSource();
    } else if (fault) update({ notice: fault });
    else focusPointsAfter(id);
  }
  return (
    <input
      ref={field}
      id={`points-${id}`}
      inputMode="decimal"
      autocomplete="off"
      value={value}
      disabled={!!state.student?.fault}
      aria-invalid={!!(fault || unsaved?.problem)}
      onFocus={() => update({ typing: { id, was: expectedMark(id) } })}
      onInput={({ currentTarget }) => {
        const was = typing && !unsaved?.problem ? typing.was : expectedMark(id);
        update({ typing: { id, was, text: currentTarget.value }, notice: undefined });
      }}
      onKeyDown={onKeyDown}
      onBlur={() => {
        commitTyping();
        update({ typing: undefined });
      }}
    />
  );
}

/** For the mouse. The keyboard has the field, so Tab passes these by. */
function PointButtons({ criterion: { id, title, points: most } }: { criterion: Criterion }): JSX.Element {
  const was = expectedMark(id);
  const present = was?.kind === 'mark' ? was.points : undefined;
  function give(points: number): void {
    commitTyping();
    state.typing = { id, was: expectedMark(id), text: `${points}` };
    commitTyping();
    update({ typing: undefined, notice: undefined });
    focusSource();
  }
  return (
    <div class="steps">
      {stepsTo(most).map((points) => (
        <button
          key={points}
          type="button"
          tabIndex={-1}
          aria-label={`${title}: ${points}`}
          aria-pressed={points === present}
          onClick={() => give(points)}
        >
          {points}
        </button>
      ))}
    </div>
  );
}

/** Every whole number where they are few, and otherwise every fifth or so. */
function stepsTo(most: number): number[] {
  const step = most <= 2 ? 0.5 : most <= 25 ? 1 : 5 * Math.ceil(most / 100);
  return [...Array.from({ length: Math.ceil(most / step) }, (_, at) => at * step), most];
}

export function AutomaticCriteria({ student }: { student: StudentView }): JSX.Element {
  return (
    <section>
      <h2>
        Automatic
        <Action shortcut="o"> Override</Action>
      </h2>
      <table>
        <tbody>
          {state.group?.rubric
            .filter(({ manual }) => !manual)
            .map(({ id, title, points }) => {
              const { earned, detail, gate } = student.criteria.find((each) => each.id === id) ?? {};
              const given = givenFor('mark', id);
              const isFull = earned === points && !given;
              return (
                <tr key={id} class={isFull ? 'full' : undefined}>
                  <th scope="row">
                    <button type="button" class="link plain" tabIndex={-1} onClick={() => decide('mark', id)}>
                      {title}
                    </button>{' '}
                    {gate && gate !== 'open' && <span class="badge warn">gate {gate}</span>}
                    {!isFull && <span class="soft"> {detail}</span>} {given && <Signature given={given} />}
                  </th>
                  <td class="number">
                    {earned ?? '–'} / {points}
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </section>
  );
}
