#!/usr/bin/env node
import { CommanderError } from 'commander';
import { DiagnosticError } from '../model/diagnostic.ts';
import { exitStatus, Interrupted } from './exit-status.ts';
import { createProgram } from './program.ts';

// A reader that has had enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(exitStatus.fault);
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = await report(error);
}

async function report(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitStatus.done : exitStatus.usage;
  if (error instanceof Interrupted) return error.status;
  const { code, syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (syscall === 'mkdir' && (code === 'EEXIST' || code === 'ENOTDIR')) {
    const message = `The folder ${path} cannot be made, because a file is in the way.`;
    return report(new DiagnosticError({ message, fix: 'Name another folder, or move that file.' }));
  }
  if (error instanceof DiagnosticError) {
    const { printDiagnostics } = await import('./terminal.ts');
    printDiagnostics(error.diagnostics, 'error');
    return exitStatus.usage;
  }
  const isSystemError = error instanceof Error && 'syscall' in error;
  process.stderr.write(
    `gradecase could not go on: ${error instanceof Error && !isSystemError ? error.stack : error}\n`,
  );
  return exitStatus.fault;
}
