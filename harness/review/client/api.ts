import { state } from './state.ts';

/** Moves the token out of the address bar, to where a reload and other tabs of this origin can find it. */
export function takeToken(): void {
  const given = new URLSearchParams(location.search).get('token');
  if (given) localStorage.setItem('token', given);
  history.replaceState(null, '', `/${location.hash}`);
}

/** Read each time: after a restart on the same port, opening the new address revives an old tab too. */
export function token(): string {
  return localStorage.getItem('token') ?? '';
}

export function addressOf(path: string): string {
  return `/api/${path}?names=${state.hideNames ? 'hidden' : 'shown'}`;
}

/** With a body it is a change. What it throws is fit to show. */
export async function ask<Answer>(path: string, body?: object, keepalive = false): Promise<Answer> {
  const response = await fetch(addressOf(path), {
    headers: { Authorization: `Bearer ${token()}`, ...(body && { 'Content-Type': 'application/json' }) },
    keepalive,
    signal: AbortSignal.timeout(60_000),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  }).catch(() => {
    const again = `start it with --port ${location.port} and open the address that it prints in another tab`;
    throw new Error(`The server does not answer. If gradecase review has stopped, ${again}. This tab will carry on.`);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
