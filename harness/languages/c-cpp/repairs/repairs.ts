import { compilerMessages } from '../../compiler-messages.ts';
import type { Failure, Mend } from '../../repair.ts';
import { changedHeader } from './changed-header.ts';
import { extraMain } from './extra-main.ts';
import { missingInclude } from './missing-include.ts';
import { windowsOnly } from './windows-only.ts';

export function repairs(failure: Failure): Mend[] {
  const error = compilerMessages(failure.log).find(({ severity }) => severity === 'error');
  return [
    ...windowsOnly(failure, error),
    ...(error ? [...missingInclude(failure, error), ...changedHeader(failure)] : extraMain(failure)),
  ];
}
