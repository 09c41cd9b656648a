import { grouped } from '../../model/grouped.ts';
import type { CaseResult, RuleResult, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { groupOf, type Rerun } from '../cause-wording.ts';
import { type Cause, groupByCause } from '../causes.ts';
import { joinBlocks } from '../layout.ts';
import { type Content, html as xml } from '../markup.ts';
import { closingOf, commentLine, findingLine, isCharged, ruleCost, ruleNotes } from '../rule-wording.ts';
import { caseTitle, headlineOf, isConcealed, prose, verdictName } from '../wording.ts';
import { scoreTable } from './text.ts';
import { causeBlocks, ruleBlocks, type TextOptions } from './text-problems.ts';

interface Test {
  plan: string;
  name: string;
  ms?: number;
  /** Absent for a pass. */
  outcome?: { element: 'failure' | 'error' | 'skipped'; type: string; message: string };
  text?: string;
}

/** One submission's report as JUnit XML: a test for each case and rule, and one that carries the score. */
export function renderJunit(result: VisibleResult, { rerun }: { rerun: Rerun }): string {
  const options: TextOptions = { colour: false, width: 100, all: true, rerun };
  const causes = groupByCause(result);
  const tests = [
    ...result.cases.map((each) => caseTest(each, causes, result, options)),
    ...result.rules.map((rule) => ruleTest(rule, result, options)),
    scoreTest(result, options),
  ];
  const assignment = draw(result.assignment);
  const suites = [...grouped(tests, ({ plan }) => plan)].map(([name, own]) => {
    return xml`  <testsuite name="${assignment}.${name}" ${totalsOf(own)}>
${own.map((test) => testcase(test, assignment))}  </testsuite>\n`;
  });
  return xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${draw(result.title)}: ${draw(result.submission)}" ${totalsOf(tests)}>
${suites}</testsuites>\n`.toString();
}

function caseTest(each: CaseResult, causes: Cause[], result: VisibleResult, options: TextOptions): Test {
  const { verdict } = each;
  const test = { plan: groupOf(each), name: caseTitle(each), ms: each.usage?.wallMs };
  const [alone] = groupByCause({ ...result, cases: [each] });
  if (!alone) return test;
  const element =
    verdict === 'ungraded' ? 'error' : verdict === 'skipped' || verdict === 'unsure' ? 'skipped' : 'failure';
  // Whether a hint would mislead shows only among all the cases that share the cause.
  const hint = causes.find(({ cases }) => cases.includes(each))?.hint && each.hint;
  const message = isConcealed(alone) ? `A hidden case: ${verdictName(verdict)}.` : headlineOf(alone);
  const text = joinBlocks(causeBlocks({ ...alone, hint }, options));
  return { ...test, outcome: { element, type: verdict, message }, text };
}

function ruleTest(rule: RuleResult, result: VisibleResult, options: TextOptions): Test {
  const { id, title, verdict, findings, reason } = rule;
  const test = { plan: 'Rules', name: `${prose(title)} (${draw(id)})` };
  if (verdict === 'passed') return test;
  if (verdict === 'not-applicable') {
    return { ...test, outcome: { element: 'skipped', type: verdict, message: prose(reason ?? 'Not checked.') } };
  }
  const told = { ...test, text: joinBlocks(ruleBlocks(rule, result, options)) };
  if (verdict === 'unsure') {
    return { ...told, outcome: { element: 'skipped', type: verdict, message: ruleCost(rule, result) } };
  }
  const message = findings[0] ? findingLine(findings[0]) : prose(title);
  return isCharged(rule) ? { ...told, outcome: { element: 'failure', type: rule.effect, message } } : told;
}

/** It fails for what no other test shows: a refusal, or a case that is hidden altogether. */
function scoreTest(result: VisibleResult, options: TextOptions): Test {
  const { status, partial, criteria, notes, attention, comments } = result;
  const message = closingOf(result);
  const text = joinBlocks([
    status === 'graded' && !partial ? scoreTable(result, options) : [],
    comments.map(commentLine),
    [...notes, ...ruleNotes(result)].map((note) => `Note: ${prose(note)}`),
    attention.map((each) => `For staff: ${prose(each.message)}`),
    [message],
  ]);
  const test = { plan: 'Score', name: 'score', text };
  if (status !== 'graded') {
    return { ...test, outcome: { element: status === 'ungraded' ? 'error' : 'failure', type: status, message } };
  }
  const failsUnseen = criteria.some(
    ({ cases, rules, passed, total, earned, max, pending = 0 }) =>
      cases.length + rules.length < total && passed < total && (earned ?? 0) + pending < max,
  );
  return failsUnseen ? { ...test, outcome: { element: 'failure', type: 'points-lost', message } } : test;
}

function testcase({ plan, name, ms, outcome, text }: Test, assignment: string): Content {
  const start = xml`    <testcase classname="${assignment}.${plan}" name="${name}" time="${seconds(ms ?? 0)}"`;
  if (!outcome && !text) return xml`${start}/>\n`;
  // XML has no way to write a control character.
  const body = text?.replace(/[^\n]+/g, (line) => draw(line, Number.POSITIVE_INFINITY));
  if (!outcome) return xml`${start}>\n      <system-out>${body}</system-out>\n    </testcase>\n`;
  const { element, type, message } = outcome;
  return xml`${start}>
      <${element}${element !== 'skipped' && xml` type="${draw(type)}"`} message="${draw(message, 400)}">${body}</${element}>
    </testcase>\n`;
}

function totalsOf(tests: Test[]): Content {
  const amount = (element: string): number => tests.filter(({ outcome }) => outcome?.element === element).length;
  const time = seconds(tests.reduce((sum, { ms = 0 }) => sum + ms, 0));
  return xml`tests="${tests.length}" failures="${amount('failure')}" errors="${amount('error')}" skipped="${amount('skipped')}" time="${time}"`;
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
