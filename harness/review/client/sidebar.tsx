import type { JSX } from 'preact';
import { count, list } from '../../text/words.ts';
import type { RuleView, StudentView } from '../protocol.ts';
import { decide, show, toKeep } from './actions.ts';
import { Action, CommentText, PlaceLink, Sentence, Signature } from './parts.tsx';
import { questions } from './questions.ts';
import { standingOf } from './remarks.ts';
import { AutomaticCriteria, ManualCriteria } from './rubric.tsx';
import { state } from './state.ts';
import { describe, givenFor, givenOf, withSign } from './words.ts';

type Props = { student: StudentView };

const mostCauses = 5;

export function Sidebar(): JSX.Element {
  const { student } = state;
  return (
    <aside key={state.key} aria-label="Rubric and findings">
      {student && (
        <>
          <Score student={student} />
          <Alerts student={student} />
          <ManualCriteria student={student} />
          <Comments />
          <Findings student={student} />
          <AutomaticCriteria student={student} />
          <Adjustments student={student} />
        </>
      )}
    </aside>
  );
}

function Score({ student: { score } }: Props): JSX.Element {
  return (
    <div class="score">
      <span id="score" aria-live="polite">
        <strong>{score?.earned ?? '–'}</strong> {score && `/ ${score.max}`}
      </span>
      <span class="soft">{!!score?.pending && `${score.pending} to mark`}</span>
      <Action shortcut="r"> Report</Action>
    </div>
  );
}

function Alerts({ student: { fault, alerts } }: Props): JSX.Element {
  return (
    <>
      {fault && (
        <div class="remark bad">
          <strong>This student cannot be marked until this is mended.</strong>
          <div class="written">{fault}</div>
        </div>
      )}
      {questions().map(({ text, answers }) => (
        <div key={text} class="remark warn question">
          <p>
            <Sentence text={text} /> <kbd>t</kbd>
          </p>
          {answers.map(({ label, give }) => (
            <button key={label} type="button" onClick={give}>
              {label}
            </button>
          ))}
        </div>
      ))}
      {alerts.length > 0 && (
        <div class="remark warn">
          {alerts.map((text) => (
            <p key={text}>
              <Sentence text={text} />
            </p>
          ))}
          {toKeep().length > 0 && <Action shortcut="v"> I have looked again: keep them</Action>}
        </div>
      )}
    </>
  );
}

function Comments(): JSX.Element {
  return (
    <section>
      <h2>
        Comments
        <Action shortcut="c"> Line</Action>
        <Action shortcut="C"> General</Action>
        <Action shortcut="l"> Reusable</Action>
      </h2>
      {givenOf('comment').map((given, index) => (
        <div key={index} class="item">
          <PlaceLink spot={given.decision} /> <CommentText given={given} />
        </div>
      ))}
    </section>
  );
}

function Findings({ student: { causes, rules, notes, row } }: Props): JSX.Element {
  const shown = rules.filter(({ id, verdict }) => verdict === 'failed' || verdict === 'unsure' || givenFor('rule', id));
  return (
    <section>
      <h2>
        Findings
        {rules.length > 0 && (
          <Action shortcut="w" onClick={() => show({ kind: 'pick', list: 'rule' })}>
            Waive or confirm
          </Action>
        )}
      </h2>
      {row.status === 'graded' && causes.length + shown.length === 0 && (
        <p class="soft">Every case passed, and no rule is broken.</p>
      )}
      {causes.slice(0, mostCauses).map((cause, index) => (
        <div key={index} class="item">
          <span class={cause.costs.length > 0 ? 'badge bad' : 'badge warn'}>{cause.label}</span>{' '}
          <Sentence text={cause.headline} /> <PlaceLink spot={cause} />
          <div class="soft">
            {count(cause.cases, 'case')}
            {cause.costs.length > 0 && `, in ${list(cause.costs)}`}
          </div>
        </div>
      ))}
      {causes.length > mostCauses && <p class="soft">The report has {causes.length - mostCauses} more.</p>}
      {shown.map((rule) => (
        <Rule key={rule.id} rule={rule} />
      ))}
      {notes.map((note) => (
        <p key={note} class="soft">
          <Sentence text={note} />
        </p>
      ))}
    </section>
  );
}

function Rule({ rule }: { rule: RuleView }): JSX.Element {
  const { label, tone } = standingOf(rule);
  const given = givenFor('rule', rule.id);
  return (
    <div class="item">
      <span class={`badge ${tone}`}>{label}</span>{' '}
      <button type="button" class="link plain" tabIndex={-1} onClick={() => decide('rule', rule.id)}>
        <Sentence text={rule.title} />
      </button>
      <div class="soft places">
        {rule.findings.map((finding, index) =>
          finding.file === undefined ? (
            <span key={index}>
              <Sentence text={finding.sentence} />
            </span>
          ) : (
            <PlaceLink key={index} spot={finding} after={rule.findings[index - 1]} />
          ),
        )}
        {!!rule.more && <span>and {rule.more} more</span>}
        {rule.reason}
      </div>
      {given && (
        <div>
          <span class="written">{given.decision.why}</span> <Signature given={given} />
        </div>
      )}
    </div>
  );
}

function Adjustments({ student: { charges } }: Props): JSX.Element {
  return (
    <section>
      <h2>
        Adjustments
        {state.group?.rubric.some(({ gated }) => gated) && <Action shortcut="g"> Gate</Action>}
        <Action shortcut="a"> Add</Action>
      </h2>
      {(['attempt', 'patch', 'refuseRepairs', 'gate', 'adjustment'] as const).flatMap(givenOf).map((given, index) => (
        <div key={index} class="item">
          <span class="written">{describe(given.decision)}</span> <Signature given={given} />
        </div>
      ))}
      {charges.map(({ id, title, points, reason }, index) => (
        <div key={index} class="item">
          <span class={points < 0 ? 'badge bad' : 'badge'}>{withSign(points)}</span> {title ?? id}: {reason}
        </div>
      ))}
    </section>
  );
}
