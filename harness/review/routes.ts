import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import { messageOf } from '../model/diagnostic.ts';
import { isOtherWorkChosen } from './chosen-work.ts';
import { withoutIds } from './disguise.ts';
import { guard } from './guard.ts';
import type { Marking } from './marking.ts';
import type { OpenStudents } from './open-students.ts';
import { type Page, reportPolicy } from './pages.ts';
import type { SaveOutcome, SaveReply } from './protocol.ts';
import type { ReportUpdates } from './report-updates.ts';
import { changeRequest, editRequest, keepRequest, nextRequest, openRequest, reusableRequest } from './requests.ts';

type Environment = { Bindings: HttpBindings; Variables: { marking: Marking; hide: boolean; id: string } };

interface Served {
  currentMarking(): Promise<Marking>;
  openStudents: OpenStudents;
  reports: ReportUpdates;
}

const mostBytes = 256 * 1024;
/** The page gives up on an answer after a minute. It shows a later result when it next refreshes. */
const mostGradingMs = 40_000;

/** A student is asked for by a key, which is looked up: no part of an address ever becomes a path. */
export function routes(
  token: string,
  page: Page,
  { currentMarking, openStudents, reports }: Served,
): Hono<Environment> {
  const app = new Hono<Environment>();
  app.use(guard(token));
  app.use(bodyLimit({ maxSize: mostBytes, onError: (c) => c.text('This is too long to save.', 413) }));
  app.get('/', (c) => c.html(page.html, 200, { 'Content-Security-Policy': page.policy }));

  app.use('/api/*', async (c, next) => {
    c.set('marking', await currentMarking());
    c.set('hide', c.req.query('names') === 'hidden');
    await next();
  });
  app.get('/api/class', async (c) => {
    const view = await c.var.marking.views.classView(c.var.hide);
    return c.json({ ...view, fault: view.fault ?? (reports.fault && withoutIds(reports.fault, c.var.hide)) });
  });
  app.post('/api/open', async (c) => {
    const { tab, key } = await bodyOf(c, openRequest);
    if (key) return c.json(await openStudents.open(tab, key, c.var.marking.standings.keysWith(key)));
    await openStudents.close(tab);
    reports.hurry();
    return c.json([]);
  });
  app.post('/api/next', async (c) => {
    const readRows = async () => (await c.var.marking.views.classView(c.var.hide)).students;
    const next = await openStudents.next(await bodyOf(c, nextRequest), readRows);
    if (!next.key) reports.hurry();
    return c.json(next);
  });

  // Every POST below is an edit.
  app.post('/api/*', async (_, next) => {
    await next();
    reports.soon();
  });
  /** The reply to an edit, and how things stand after it. Work that the edit has made count is graded first. */
  async function answer(c: Context<Environment>, id: string | undefined, reply: SaveReply): Promise<Response> {
    const { hide } = c.var;
    const view = async () => (id === undefined ? undefined : (await currentMarking()).views.studentView(id, hide));
    let student = await view();
    if (reply.kind === 'saved' && student?.row.flags.includes('out-of-date') && (await needsGrading(id))) {
      await Promise.race([reports.now(), sleep(mostGradingMs, undefined, { ref: false })]);
      student = await view();
    }
    const said = reply.kind === 'refused' ? { ...reply, message: withoutIds(reply.message, hide) } : reply;
    return c.json({ ...said, student, reusable: (await currentMarking()).standings.reusable() } satisfies SaveOutcome);
  }
  async function needsGrading(id = ''): Promise<boolean> {
    const { rescored } = await (await currentMarking()).standings.standing(id);
    return rescored !== undefined && isOtherWorkChosen(rescored);
  }
  app.post('/api/undo', async (c) => {
    const { edit } = await bodyOf(c, editRequest);
    const { edits } = c.var.marking;
    return answer(c, edits.studentOf(edit), await edits.undo(edit));
  });
  app.post('/api/reusable', async (c) =>
    answer(c, undefined, await c.var.marking.edits.changeReusable(await bodyOf(c, reusableRequest))),
  );

  app.use('/api/students/:key/*', async (c, next) => {
    const id = c.var.marking.standings.idOf(c.req.param('key'));
    if (id === undefined) return c.text('There is no such student in this class.', 404);
    c.set('id', id);
    return next();
  });
  app.get('/api/students/:key/view', async (c) => c.json(await c.var.marking.views.studentView(c.var.id, c.var.hide)));
  app.get('/api/students/:key/files', async (c) => c.json(await c.var.marking.views.files(c.var.id, c.var.hide)));
  app.get('/api/students/:key/report', async (c) => {
    c.header('Content-Security-Policy', reportPolicy);
    return c.html(
      (await c.var.marking.views.report(c.var.id, c.var.hide)) ?? 'There is no report. Run gradecase grade again.',
    );
  });
  app.post('/api/students/:key/change', async (c) => {
    const { digest, ...change } = await bodyOf(c, changeRequest);
    return answer(c, c.var.id, await c.var.marking.edits.change(c.var.id, digest, change));
  });
  app.post('/api/students/:key/keep', async (c) =>
    answer(c, c.var.id, await c.var.marking.edits.keep(c.var.id, await bodyOf(c, keepRequest))),
  );

  app.onError((error, c) => c.text(messageOf(error), error instanceof HTTPException ? error.status : 500));
  return app;
}

async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const parsed = schema.safeParse(await req.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  throw new HTTPException(400, { message: z.prettifyError(parsed.error) });
}
