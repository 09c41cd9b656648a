import { type SimilarOptions, similar } from '../similar/similar.ts';
import { renderSimilarity } from '../similar/wording.ts';
import { exitStatus } from './exit-status.ts';
import { print, shownPath, showProgress, stdoutStyle } from './terminal.ts';

interface SimilarFlags extends SimilarOptions {
  format: 'text' | 'json';
}

/** A smaller class is read before progress could be of use. */
const fewestForProgress = 100;

export async function similarCommand(name: string, path: string | undefined, flags: SimilarFlags): Promise<number> {
  const { similarity, page } = await similar(name, path, {
    ...flags,
    onProgress: ({ done, total }) => total >= fewestForProgress && showProgress('Read', done, total),
  });
  if (flags.format === 'json') print(JSON.stringify(similarity, null, 2));
  else print(`${renderSimilarity(similarity, stdoutStyle())}\n\nSide by side, for staff only:  ${shownPath(page)}`);
  return exitStatus.done;
}
