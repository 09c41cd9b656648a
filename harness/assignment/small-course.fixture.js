import { scratch } from '../testing/system.ts';
import { loadAssignment } from './load-assignment.ts';

export const assignmentYaml = `files: main.cpp
programs:
  main:
    cpp: { sources: main.cpp }
    reference: game.ts
rubric:
  - { id: play, points: 100, cases: "**" }
`;

/** A case file whose one case has these keys, from line 3 on. */
export const oneCase = (keys) => `cases:\n  - id: one\n${keys.replace(/^(?=.)/gm, '    ')}\n`;

/** A sound course, with these files laid over its cases/game/. */
export function course(files) {
  const all = { 'assignment.yaml': assignmentYaml, 'play.yaml': oneCase('input: 1 2'), ...files };
  const entries = Object.entries(all).map(([path, content]) => [`cases/game/${path}`, content]);
  return scratch({ 'reference/game/game.ts': '', ...Object.fromEntries(entries) });
}

export const load = async (files) => loadAssignment(await course(files), 'game');

/** Each mistake as `file:line:column message fix`. */
export async function mistakesIn(files) {
  try {
    await load(files);
    return [];
  } catch (error) {
    if (!error.diagnostics) throw error;
    return error.diagnostics.map(
      ({ place, message, fix }) =>
        `${place.file.replace('cases/game/', '')}:${place.line}:${place.column} ${message} ${fix}`,
    );
  }
}
