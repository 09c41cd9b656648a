import { createHash, timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { closedPolicy, refusalPage } from './pages.ts';

/**
 * Lets through only the marker's own page. The token is never a cookie, which a browser would also send to every other
 * port of this machine. Host is checked against a name that has been pointed at this machine by another site.
 */
export function guard(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const refusal = refusalPage();
  return async (context, next) => {
    const { req: request, env } = context;
    for (const [name, value] of Object.entries(headers)) context.header(name, value);

    const host = request.header('host')?.toLowerCase();
    const { localPort } = env.incoming.socket;
    const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${localPort}`).host);
    if (!host || !hosts.includes(host)) return context.text('This server answers only as 127.0.0.1.', 403);

    const reads = request.method === 'GET' || request.method === 'HEAD';
    const origin = request.header('origin');
    if (origin !== `http://${host}` && !(reads && origin === undefined)) {
      return context.text('This server answers only its own page.', 403);
    }

    const offered = request.header('authorization')?.replace(/^Bearer /, '') ?? (reads && request.query('token'));
    if (timingSafeEqual(hashOf(offered || ''), hashOf(token))) return next();
    if (request.path !== '/') return context.text('Open the address that gradecase review printed last.', 403);
    return context.html(refusal.html, 403, { 'Content-Security-Policy': refusal.policy });
  };
}

const headers = {
  'Content-Security-Policy': closedPolicy,
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
};

/** Hashes have one length, so comparing them takes the same time whatever was offered. */
function hashOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
