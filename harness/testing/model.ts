import { defaultBuildLimits } from '../model/limits.ts';
import { defaultPolicy } from '../model/policy.ts';

const place = { file: 'assignment.yaml' };

/** An assignment for the pure layers: only its cases' ids, weights and needs, and its rubric, mean anything. */
export function assignmentOf(cases, rubric, rest = {}) {
  return {
    name: 'sample',
    title: 'Sample',
    files: [],
    provided: {},
    starter: {},
    solution: {},
    programs: {},
    rules: [],
    policy: defaultPolicy,
    hiddenCases: { show: 'verdict' },
    buildLimits: defaultBuildLimits,
    cases: cases.map((each) => ({
      name: each.id,
      weight: 1,
      hidden: false,
      program: 'main',
      needs: [],
      test: { kind: 'run' },
      place,
      ...each,
    })),
    rubric: rubric.map((each) => ({
      title: each.id,
      manual: false,
      cases: [],
      rules: [],
      bonus: false,
      scoring: 'proportional',
      whiteSpace: 'counts',
      place,
      ...each,
    })),
    ...rest,
  };
}

export function evidenceOf(verdicts, rules = {}) {
  const cases = Object.fromEntries(Object.entries(verdicts).map(([id, verdict]) => [id, { key: id, verdict }]));
  return { cases, rules };
}
