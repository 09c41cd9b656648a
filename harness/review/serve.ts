import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { openSavedClass, type SavedClass, type SavedClassOptions } from '../class/saved-class.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { editsMade } from './edits.ts';
import { Marking } from './marking.ts';
import { OpenStudents } from './open-students.ts';
import { markingPage } from './pages.ts';
import { ReportUpdates } from './report-updates.ts';
import { routes } from './routes.ts';
import type { History } from './undo.ts';

export interface ReviewOptions extends SavedClassOptions {
  /** Who is marking. By default the user's name on this machine. */
  by?: string;
  /** By default any that is free. */
  port?: number;
  /** How the page starts. */
  hideNames?: boolean;
  onProgress?(done: number, total: number): void;
}

interface Review {
  /** With the token. */
  address: string;
  by: string;
  /** As `grade` last left it. */
  saved(): SavedClass;
  /** Lets saves that have begun finish, and updates the reports. */
  close(): Promise<Pick<ReportUpdates, 'fault' | 'outOfDate'>>;
}

/** Serves the marking page on loopback. */
export async function serveReview(name: string, options: ReviewOptions = {}): Promise<Review> {
  const by = markerOf(options);
  const history: History = new Map();
  async function openMarking(earlier?: Marking): Promise<Marking> {
    const opened = new Marking(await openSavedClass(name, options), by, history, earlier);
    await opened.standings.refresh(earlier ? undefined : options.onProgress);
    return opened;
  }
  let marking = await openMarking();
  let reopening: Promise<Marking> | undefined;
  async function currentMarking(): Promise<Marking> {
    if (!marking.isSuperseded) return marking;
    reopening ??= openMarking(marking).finally(() => {
      reopening = undefined;
    });
    marking = await reopening;
    return marking;
  }

  const token = randomBytes(24).toString('base64url');
  const openStudents = new OpenStudents(marking.standings.saved, by);
  const reports = new ReportUpdates(name, options);
  const app = routes(token, markingPage(options.hideNames ?? false), { currentMarking, openStudents, reports });
  const server = createServer(getRequestListener(app.fetch));
  const port = await listen(server, options.port ?? 0);
  return {
    address: `http://127.0.0.1:${port}/?token=${token}`,
    by,
    saved: () => marking.standings.saved,
    async close() {
      // Browsers hold connections open. A save whose connection is cut still keeps the process until it is written.
      const cut = setTimeout(() => server.closeAllConnections(), 500);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(cut);
      await editsMade();
      await openStudents.closeAll();
      await reports.now();
      return reports;
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const message = isTaken ? `Port ${port} is in use.` : `Port ${port} cannot be used: ${messageOf(error)}`;
    throw new DiagnosticError({ message, fix: 'Choose another with --port, or leave that out to take a free one.' });
  }
}

function markerOf({ by }: ReviewOptions): string {
  try {
    const name = (by ?? userInfo().username).trim();
    if (name) return name;
  } catch {
    // A container's user may have no name.
  }
  throw new DiagnosticError({ message: 'Marks must say who gave them.', fix: 'Give your name with --by.' });
}
