import type { Breach } from '../languages/breach.ts';
import type { Packaging } from '../model/submission.ts';
import { quote } from '../text/draw.ts';

export const noArchive = 'These files came in a plain folder, so how they are handed in is not known.';
export const mayBeRenamed = 'the system that it was handed in to may have added the number';

/** An LMS may turn a second upload of `a.zip` into `a(1).zip`. It cannot rename what is inside an archive. */
export function withoutNumber(name: string): string {
  return name.replace(/\(\d+\)(?=\.[^.]+$)/, '');
}

export function notZip(packaging: Packaging): Breach[] {
  if (packaging.kind === 'archive' && packaging.format === 'zip') return [];
  const sentence =
    packaging.kind === 'loose'
      ? 'The files were handed in as they are. Put them in a zip archive.'
      : `${quote(packaging.name)} is in the ${packaging.format} format, not zip. Renaming does not change that: pack the files again as a zip.`;
  return [{ sentence }];
}
