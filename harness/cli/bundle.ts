import { type BundleOptions, bundle } from '../bundle/bundle.ts';
import { count } from '../text/words.ts';
import { exitStatus } from './exit-status.ts';
import { paragraph, print, shownPath } from './terminal.ts';

export async function bundleCommand(name: string, flags: BundleOptions): Promise<number> {
  const { out, publicCases, hiddenCases, hasReference, keptWork } = await bundle(name, flags);
  const [open, hidden] = [count(publicCases, 'public case'), count(hiddenCases, 'hidden case')];
  const lines =
    flags.for === 'gradescope'
      ? [
          `Wrote ${shownPath(out)}, with ${open} and ${hidden}. Keep it from students.`,
          'Upload it under "Configure Autograder", then try it with "Test Autograder".',
        ]
      : [
          `Wrote ${shownPath(out)}, with ${open}${hiddenCases > 0 ? ` and without ${hidden}` : ''}.`,
          hasReference ? 'It has the reference, compiled: students can play it, and read it.' : 'It has no reference.',
          ...(flags.for === 'classroom50'
            ? ['Commit it as CLASSROOM/autograders/ASSIGNMENT/ in your classroom50 repository, which publishes it.']
            : []),
          ...(keptWork ? ['Its work/ has been worked in, and was left as it is. Students would get that work.'] : []),
        ];
  print(paragraph(lines.join('\n')));
  return exitStatus.done;
}
