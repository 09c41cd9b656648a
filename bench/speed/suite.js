// The harness's own reading of an assignment, so that the shell script gets exactly the builds and cases that we run.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

const outfile = `${repository}dist/bench/loader.js`;
await build({
  stdin: {
    resolveDir: `${repository}harness`,
    contents: `export { loadAssignment } from './assignment/load-assignment.ts';
      export { buildTree } from './languages/lay-tree.ts';
      export { includableFrom } from './languages/c-cpp/includes.ts';
      export { readSubmission } from './intake/read-submission.ts';
      export { loadPlan } from './transcripts/load-plan.ts';`,
  },
  ...{ bundle: true, packages: 'external', platform: 'node', format: 'esm', outfile },
});

export const { loadAssignment, loadPlan, buildTree, includableFrom, readSubmission } = await import(
  pathToFileURL(outfile)
);
