import type { Report } from './mistakes.ts';
import type { Placed } from './shapes.ts';
import { quote } from './suggest.ts';

/** Names that differ only in letter case are one file on Windows and macOS. */
export function reportDuplicates(what: string, names: Placed<string>[], report: Report): void {
  const seen = new Map<string, Placed<string>>();
  for (const name of names) {
    const first = seen.get(name.value.toLowerCase());
    if (!first) {
      seen.set(name.value.toLowerCase(), name);
      continue;
    }
    const where = first.place.file === name.place.file ? `on line ${first.place.line}` : `in ${first.place.file}`;
    const fix = first.value === name.value ? 'Rename or remove one.' : 'Make them differ in more than letter case.';
    report(name.place, `There is already a ${what} ${quote(first.value)}, ${where}.`, fix);
  }
}
