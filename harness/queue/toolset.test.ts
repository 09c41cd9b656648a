import { expect, it } from 'vitest';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { lab } from '../testing/lab.ts';
import { differences, toolsetId, toolsetOf } from './toolset.ts';

async function toolsetWith(version) {
  const main = { javascript: { sources: 'a.js', requires: ['twice'] } };
  const files = { '/node_modules/twice/package.json': JSON.stringify({ version }) };
  const { course } = await lab({ files: 'a.js', programs: { main } }, [{ output: '' }], files);
  return toolsetOf({ commands: [], versions: {}, notes: [] }, await loadAssignment(course, 'lab'), course);
}

it("tells a worker's libraries from the run's by their versions, wherever its course lies", async () => {
  const [run, same, other] = await Promise.all(['1.0.0', '1.0.0', '2.0.0'].map(toolsetWith));
  expect(toolsetId(same)).toBe(toolsetId(run));
  expect(toolsetId(other)).not.toBe(toolsetId(run));
  expect(differences(other, run)).toEqual(['The worker has twice 2.0.0, and the run has twice 1.0.0.']);
});
