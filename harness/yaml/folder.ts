import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, type Place } from '../model/diagnostic.ts';
import type { FileSet, Text } from '../model/text.ts';
import { fileText } from '../text/file-text.ts';
import { isGlob, matching } from './globs.ts';
import { byCodePoint, type Report } from './mistakes.ts';
import type { Placed } from './shapes.ts';
import { quote, suggestPath } from './suggest.ts';

/**
 * A folder of the course that authors name files in. Names are looked up in its listing, so that a wrong letter case
 * fails on every machine and not only on the one that grades.
 */
export class Folder {
  readonly #contents = new Map<string, Buffer>();
  readonly #withheld = new Set<string>();
  #files?: string[];

  constructor(
    readonly course: string,
    /** Relative to the course. */
    readonly path: string,
    private readonly report: Report,
  ) {}

  /** Every file at any depth, by code point. */
  get files(): string[] {
    this.#files ??= this.#list('', []).sort(byCodePoint);
    return this.#files;
  }

  /** Whether the file is there. If it is not, that is reported. */
  confirm({ value, place }: Placed<string>): boolean {
    if (this.files.includes(value)) return true;
    if (this.files.some((file) => file.startsWith(`${value}/`))) {
      this.report(place, `${quote(value)} is a folder, not a file.`, 'Name a file in it.');
    } else {
      const fix = suggestPath(value, this.files, `Create it, or give its path from ${this.path}/.`);
      this.report(place, `There is no file ${quote(value)} in ${this.path}/.`, fix);
    }
    return false;
  }

  read(file: Placed<string>): Text {
    return this.confirm(file) ? this.#text(file.value, file.place) : '';
  }

  /** The file as it is saved. */
  bytes(file: Placed<string>): Buffer {
    return this.confirm(file) ? this.#bytes(file.value, file.place) : Buffer.alloc(0);
  }

  /** Keeps a file from being taken along by a glob, or with the folder that it lies in. */
  withhold(path: string): void {
    this.#withheld.add(path);
  }

  /** The one file that a path names, or all that a glob does. */
  readMatching({ value, place }: Placed<string>): [path: string, content: Text][] {
    if (!isGlob(value) || this.files.includes(value)) return [[value, this.read({ value, place })]];
    const paths = matching(value, this.files).filter((path) => !this.#withheld.has(path));
    if (paths.length === 0) {
      this.report(place, `${quote(value)} matches no file in ${this.path}/.`, 'Correct the glob, or remove it.');
    }
    return paths.map((path) => [path, this.#text(path, place)]);
  }

  /** Everything under `prefix` (such as `starter/`) but dot-files and what a build leaves behind. */
  sources(prefix: string, { keepExecutables = false } = {}): FileSet {
    const paths = this.files.filter(
      (path) => path.startsWith(prefix) && !leftOver.test(path) && !this.#withheld.has(path),
    );
    const entries = paths.map((path) => [path.slice(prefix.length), this.#text(path)] as const);
    return Object.fromEntries(entries.filter(([path, text]) => keepExecutables || !isExecutable(path, text)));
  }

  #text(path: string, place: Place = { file: `${this.path}/${path}` }): Text {
    return fileText(this.#bytes(path, place));
  }

  #bytes(path: string, place: Place): Buffer {
    try {
      const bytes = this.#contents.get(path) ?? readFileSync(join(this.course, this.path, path));
      this.#contents.set(path, bytes);
      return bytes;
    } catch (error) {
      this.report(place, `${quote(path)} cannot be read: ${messageOf(error)}`, 'Check its permissions.');
      return Buffer.alloc(0);
    }
  }

  #list(prefix: string, ancestors: string[]): string[] {
    const folder = join(this.course, this.path, prefix);
    try {
      const real = realpathSync(folder);
      if (ancestors.includes(real)) return [];
      return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        if (entry.name === 'node_modules' || entry.name === '.git') return [];
        const target = entry.isSymbolicLink() ? statOf(join(folder, entry.name)) : entry;
        if (target?.isDirectory()) return this.#list(`${prefix}${entry.name}/`, [...ancestors, real]);
        return target?.isFile() ? [prefix + entry.name] : [];
      });
    } catch (error) {
      if (statOf(folder)?.isDirectory()) {
        const place = { file: `${this.path}/${prefix}` };
        this.report(place, `This folder cannot be read: ${messageOf(error)}`, 'Check its permissions.');
      }
      return [];
    }
  }
}

/** Follows links. Undefined where there is nothing to be seen. */
export function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const leftOver = /(^|\/)(\.|__pycache__\/|__MACOSX\/|CMakeFiles\/|Thumbs\.db$)|\.dSYM\/|\.(o|gch|pch|pyc)$|~$/;

function isExecutable(path: string, content: Text): boolean {
  const elfOrMachO = ['\x7fELF', '\udccf\udcfa\udced\udcfe', '\udcca\udcfe\udcba\udcbe'];
  return /\.(exe|class)$/.test(path) || elfOrMachO.some((magic) => content.startsWith(magic));
}
