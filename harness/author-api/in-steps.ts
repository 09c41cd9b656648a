import type { GeneratedInput, InSteps } from './types.ts';

/**
 * An input that is made of steps, such as the moves of a game. To shorten it, gradecase leaves some out and calls
 * `inputFor` with the rest, in order. Return undefined for a selection that would not be valid input.
 */
export function inSteps<Step>(
  steps: readonly Step[],
  inputFor: (kept: Step[]) => GeneratedInput | undefined,
): InSteps<Step> {
  return { steps, inputFor };
}
