/** A program was kept from running for so long that it was given up. That says nothing about the program. */
export class BusyMachineError extends Error {
  override name = 'BusyMachineError';

  constructor() {
    super('The machine was too busy to run the program. Try again when it is quieter.');
  }
}

/** How long a program may be kept waiting. supervisor/run.c has the same. */
export function patienceMs(wallMs: number): number {
  return 10 * wallMs + 60_000;
}
