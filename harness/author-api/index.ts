// What authors may import from 'gradecase'. It is bundled into their code, so it stays pure and small.
export type { Ending, Transcript } from '../model/transcript.ts';
export { conversationOf } from './conversation-of.ts';
export { inSteps } from './in-steps.ts';
export { type Given, runReference } from './run-reference.ts';
export type {
  Check,
  Checker,
  Console,
  GeneratedInput,
  InSteps,
  Lines,
  Reference,
  Run,
  Unsure,
  View,
  Viewed,
} from './types.ts';
