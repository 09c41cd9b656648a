import type { Transcript } from '../model/transcript.ts';
import { CaseDevice, type Given } from './case-device.ts';
import { runOnDevice } from './run-on-device.ts';
import type { Reference } from './types.ts';

export type { Given };

/** Runs a reference in this process, for its unit tests. What it throws is thrown on, and there is no time limit. */
export function runReference(reference: Reference, given: Given): Transcript {
  const device = new CaseDevice(given);
  return device.transcript(runOnDevice(reference, device));
}
