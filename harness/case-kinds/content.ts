import * as z from 'zod';
import type { Text } from '../model/text.ts';
import { decodeText } from '../model/text.ts';
import { fileText } from '../text/file-text.ts';
import type { Folder } from '../yaml/folder.ts';
import { path, text } from '../yaml/scalars.ts';
import { placed } from '../yaml/shapes.ts';

export const fromFile = z.strictObject({ file: placed(path).describe("A path from the assignment's folder.") });
export const content = z.union([text, fromFile]);
export type WrittenContent = z.output<typeof content>;

/** How a case's texts are read. */
export interface ReadOptions {
  folder: Folder;
  /** Byte for byte. */
  verbatim?: boolean;
  /** Carriage returns are the author's, and not an editor's or a checkout's. */
  keepsReturns?: boolean;
}

export function contentOf(written: WrittenContent, { folder, verbatim, keepsReturns }: ReadOptions): Text {
  if (typeof written === 'string') return written;
  const bytes = folder.bytes(written.file);
  return verbatim ? decodeText(bytes) : fileText(bytes, { keepsReturns });
}
