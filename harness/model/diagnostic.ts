/** Lines and columns count from 1. A course's files are relative to the course, a student's to the submission. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** A mistake by whoever runs gradecase or wrote the assignment. A student's mistake is never one of these. */
export interface Diagnostic {
  place?: Place;
  message: string;
  fix: string;
}

/** Wrong usage or a faulty assignment: exit status 2. Any other error is a fault of ours: exit status 3. */
export class DiagnosticError extends Error {
  override name = 'DiagnosticError';
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic | Diagnostic[]) {
    const all = [diagnostics].flat();
    super(all.map(describeDiagnostic).join('\n'));
    this.diagnostics = all;
  }
}

export function describePlace({ file, line, column }: Place): string {
  return [file, line, line && column].filter(Boolean).join(':');
}

export function describeDiagnostic({ place, message, fix }: Diagnostic): string {
  return `${place ? `${describePlace(place)}: ` : ''}${message}\n  Fix: ${fix}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
