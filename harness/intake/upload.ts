/** One file of an upload, not yet read. */
export interface UploadEntry {
  /** Within the upload, with forward slashes. */
  path: string;
  size: number;
  /** A link is listed so that it can be named, and is never followed. */
  isLink?: boolean;
  read(): Promise<Uint8Array>;
}

/** What operating systems, editors and tools leave in a folder. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || ['__MACOSX', 'node_modules', '__pycache__', 'CMakeFiles'].includes(name);
}
