import { judge } from '../case-kinds/io/judge.ts';
import { noMarks } from '../model/marks.ts';
import { score } from '../score/score.ts';
import { assignmentOf } from './model.ts';
import { runOf, testOf } from './sample-runs.ts';

const expected = {
  'play/first': 'Move: «1»#.1#\n#..#\n',
  'play/second': 'Move: «2»You win!\n',
  'play/secret': 'Move: «3»Draw\n',
};

const assignment = assignmentOf(
  Object.keys(expected).map((id) => ({ id, hidden: id === 'play/secret', test: testOf() })),
  [
    { id: 'play', title: 'Play', points: 60, cases: Object.keys(expected) },
    { id: 'tidy', title: 'Tidy code', points: 30, rules: ['no-globals'] },
    { id: 'style', title: 'Style', points: 10, manual: true },
  ],
  { rules: [{ id: 'no-globals', title: 'No global variables', weight: 1 }] },
);

/** A result from the real judge and scorer. `printed` gives a case's wrong output, or its whole judgement. */
export function resultOf(id, { printed = {}, findings = [], marks = {}, ...rest } = {}) {
  const judged = (caseId, actual = expected[caseId]) =>
    actual.verdict ? actual : judge({ test: testOf(), expected: runOf(expected[caseId]), actual: runOf(actual) });
  const evidence = {
    cases: Object.fromEntries(Object.keys(expected).map((caseId) => [caseId, judged(caseId, printed[caseId])])),
    rules: { 'no-globals': { verdict: findings.length > 0 ? 'failed' : 'passed', findings } },
  };
  const scored = score(assignment, evidence, { marks: { ...noMarks, ...marks }, digest: 'new' });
  return { formatVersion: 1, assignment: 'game', title: 'Game', submission: id, notes: [], ...scored, ...rest };
}

/** Text that would add an element with the id `injected`, wherever in a page it was left unescaped. */
export function markupFrom(source) {
  return `"'></title></pre><b id=injected>${source}`;
}
