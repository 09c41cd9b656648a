import { type Diagnostic, DiagnosticError, describeDiagnostic, type Place } from '../model/diagnostic.ts';

/** Notes a mistake and carries on, so that the author hears of them all at once. */
export type Report = (place: Place, message: string, fix: string) => void;

/**
 * Gives what `read` gives, or throws one error with all that it reported, sorted by place. After a report `read` may
 * return any makeshift: nobody sees it.
 */
export function withAllMistakes<T>(read: (report: Report) => T | undefined): T {
  const found = new Map<string, Required<Diagnostic>>();
  const result = read((place, message, fix) => {
    const mistake = { place: { line: 1, column: 1, ...place }, message, fix };
    // A default or an alias is read once for each use, but is one mistake.
    found.set(describeDiagnostic(mistake), mistake);
  });
  if (found.size > 0) throw new DiagnosticError([...found.values()].sort((a, b) => byPlace(a.place, b.place)));
  if (result === undefined) throw new Error('Reading gave neither a value nor a mistake.');
  return result;
}

function byPlace(a: Place, b: Place): number {
  return byCodePoint(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}

/** The same on every machine, unlike a locale's order. */
export function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
