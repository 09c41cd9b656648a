import { hash } from 'node:crypto';

/** SHA-256 of a JSON value, in hex. The order of keys does not matter. */
export function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value, withSortedKeys));
}

/** Several times quicker, but the order of keys matters. For a large value, where a miss costs only time. */
export function quickDigestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
