import type { Checker, View } from 'gradecase';

export const total: View = (run) => ({ title: 'the total', text: run.output.match(/-?\d+/g)?.at(-1) ?? '' });

export const prompts: Checker = (runs) =>
  runs.every((run) => run.output.includes('Number')) ? { passed: true } : { passed: false, message: 'Ask for a number.' };
