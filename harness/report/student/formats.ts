import type { VisibleResult } from '../../model/result.ts';
import type { Submission } from '../../model/submission.ts';
import { defusedJson, defusedMarkup } from '../workflow-commands.ts';
import type { TextOptions } from './text-problems.ts';

export type Renderer = (result: VisibleResult, options: TextOptions & { submission?: Submission }) => string;

/** What `--format` and `--output` offer. Each is loaded only when asked for, so that `--help` is quick. */
export const formats = {
  text: async () => (await import('./text.ts')).renderText,
  json: async () => (result) => `${defusedJson(JSON.stringify(result, null, 2))}\n`,
  markdown: async () => (await import('./markdown.ts')).renderMarkdown,
  junit: async () => safeInLogs((await import('./junit.ts')).renderJunit),
  html: async () => safeInLogs((await import('./html.ts')).renderHtml),
} satisfies Record<string, () => Promise<Renderer>>;

export type FileFormat = keyof typeof formats;

function safeInLogs(render: Renderer): Renderer {
  return (result, options) => defusedMarkup(render(result, options));
}
