import { loadAssignment } from '../assignment/load-assignment.ts';
import { scratch } from '../testing/system.ts';
import { RuleChecker } from './rule-checker.ts';

/** An assignment with these rules, each the inside of one `{ }` of YAML. They are on line 6 onward. */
export async function assignmentWith(rules, { files = ['main.cpp'], starter = {}, provided = [] } = {}) {
  const course = await scratch({
    'cases/a/assignment.yaml': `title: Sliding Cars
files: ${JSON.stringify(files)}
provided: ${JSON.stringify(provided.map((path) => `starter/${path}`))}
programs: { main: { build: make, run: cat } }
rules:
${[rules]
  .flat()
  .map((rule, index) => `  - { ${rule.startsWith('id:') ? '' : `id: r${index}, `}${rule} }`)
  .join('\n')}
rubric: [{ id: all, points: 100, cases: "**" }]
`,
    'cases/a/basic.yaml': 'cases: [{ id: one, output: x }]',
    ...Object.fromEntries(Object.entries(starter).map(([path, text]) => [`cases/a/starter/${path}`, text])),
  });
  return loadAssignment(course, 'a');
}

export function submissionOf(code, rest = {}) {
  const files = typeof code === 'string' ? { 'main.cpp': code } : code;
  return { id: 'one', files, origins: Object.fromEntries(Object.keys(files).map((p) => [p, p])), notes: [], ...rest };
}

/** A function from code (main.cpp, or files by path) to the rule's evidence. */
export function ruleOf(rule, setting) {
  let checker;
  return async (code, rest) => {
    checker ??= new RuleChecker(await assignmentWith(rule, setting));
    return (await checker.check(submissionOf(code, rest), { key: '' })).r0;
  };
}

/** Rows for `test.each`, from lists of code by verdict. */
export function byVerdict(table) {
  return Object.entries(table).flatMap(([verdict, list]) => list.map((code) => [verdict, code]));
}

/** Rows of rule, verdict and code for `test.each`, from tables by verdict under each rule. */
export function byRule(tables) {
  return Object.entries(tables).flatMap(([rule, table]) => byVerdict(table).map((row) => [rule, ...row]));
}

const checks = new Map();

/** A rule's evidence on one file, or on files by path, in an assignment that takes all with its ending. */
export function evidenceIn(path, rule, code) {
  const glob = path.replace(/^\w+/, '*');
  if (!checks.has(glob + rule)) checks.set(glob + rule, ruleOf(rule, { files: [glob] }));
  return checks.get(glob + rule)(typeof code === 'string' ? { [path]: code } : code);
}
