import { compileModule } from '../author-code/compile-module.ts';
import type { Assignment, Reference } from '../model/assignment.ts';
import type { Text } from '../model/text.ts';
import { isBinary } from '../text/file-text.ts';
import { messagesIn } from '../text/messages.ts';

export function judgesPastSlips({ rubric }: Assignment): boolean {
  return rubric.some(({ wording }) => wording);
}

export async function messagesOf(course: string, reference: Reference): Promise<Text[]> {
  if (reference.kind === 'function') return messagesIn((await compileModule(course, reference.file)).code);
  return [...new Set(Object.values(reference.files).flatMap((text) => (isBinary(text) ? [] : messagesIn(text))))];
}
