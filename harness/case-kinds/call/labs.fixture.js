import { lab } from '../../testing/lab.ts';

export const fileOf = {
  python: 'lab.py',
  javascript: 'lab.js',
  typescript: 'lab.ts',
  java: 'Lab.java',
  cpp: 'lab.cpp',
  c: 'lab.c',
};

/** Checks one source against cases, each of which is its `calls` or a whole case. `reference` is the text of lab.ts. */
export async function callLab(language, cases, { reference, files, ...more } = {}) {
  const file = fileOf[language];
  const course = await lab(
    { files: file, programs: { main: { [language]: { sources: file }, reference: reference && 'lab.ts' } }, ...more },
    cases.map((each) => (each.calls || each.generate ? each : { calls: each })),
    { ...(reference && { '/reference/lab/lab.ts': reference }), ...files },
  );
  if (reference) await course.record();
  return { ...course, check: (source, options) => course.check({ [file]: source }, options) };
}
