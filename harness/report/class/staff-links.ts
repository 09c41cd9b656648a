import { createHash } from 'node:crypto';
import { draw } from '../../text/draw.ts';
import { type Content, html } from '../markup.ts';

/** A name for an address that stays the same from one run to the next, whatever characters `key` has. */
export function anchorOf(kind: 'case' | 'cause' | 'rule' | 'students', key: string): string {
  return `${kind}-${createHash('sha256').update(key).digest('hex').slice(0, 10)}`;
}

export function pathPart(id: string): string {
  return encodeURIComponent(id.replace(/\p{Cs}/gu, '\ufffd'));
}

/** From the class page to a student's page for staff. */
export function staffLink(id: string, anchor?: string, content: Content = draw(id)): Content {
  return html`<a href="staff/${pathPart(id)}.html${anchor && `#${anchor}`}">${content}</a>`;
}
