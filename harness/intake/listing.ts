import { isClutter, type UploadEntry } from './upload.ts';

/** What an archive holds, gathered name by name. */
export class Listing {
  readonly entries: UploadEntry[] = [];
  readonly folders: string[] = [];
  /** Names such as `../x`, which unpacking would put outside the archive's folder. */
  readonly escaping: string[] = [];
  /** The names of the clutter that was left out. */
  readonly clutter = new Set<string>();
  /** How its names were mended, as the ends of sentences that begin with the archive's name. */
  readonly remarks = new Set<string>();
  private readonly isLeftOut: (name: string) => boolean;

  constructor(isLeftOut = isClutter) {
    this.isLeftOut = isLeftOut;
  }

  /** The path for a file that is to be listed. Anything else is recorded here, and has none. */
  admit(name: string, isFolder = /[/\\]$/.test(name)): string | undefined {
    if (name.includes('\\')) this.remarks.add('has backslashes in its names, which were read as folders');
    const parts = name
      .replace(/^[a-z]:(?=[/\\])/i, '')
      .split(/[/\\]/)
      .filter((part) => part !== '' && part !== '.');
    if (parts.includes('..')) return void this.escaping.push(name);
    const clutter = parts.find(this.isLeftOut);
    if (clutter !== undefined) return void this.clutter.add(clutter);
    if (parts.length === 0) return undefined;
    return isFolder ? void this.folders.push(parts.join('/')) : parts.join('/');
  }
}
