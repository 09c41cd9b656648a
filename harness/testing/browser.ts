import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll } from 'vitest';
import { chromiumPath, launchChromium } from '../../scripts/chromium.js';
import { lacks } from './system.ts';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** For `describe.skipIf`. */
export function lacksBrowser(): boolean {
  return lacks('Chromium', chromiumPath !== undefined);
}

export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions and requests off the page's origin, as they happen. A sound page has none. */
  problems: string[];
}

/** Opens an http: or file: address in a fresh profile. One browser serves the test file, and closes with it. */
export async function openPage(address: string, options: BrowserContextOptions = {}): Promise<Visit> {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const problems: string[] = [];
  const home = new URL(address);
  const isHome = (url: URL): boolean => url.protocol === home.protocol && url.host === home.host;
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`exception: ${error.message}`));
  await context.route(
    (url) => !isHome(url),
    (route) => {
      problems.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(address);
  return { page, problems };
}

/** What axe-core finds in the page as it now stands, a line for each rule. */
export async function axeFindings(page: Page): Promise<string[]> {
  // Evaluated rather than added as a script, so the page's Content-Security-Policy stays in force.
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const violations: axe.Result[] = await page.evaluate(
    `axe.run({ resultTypes: ['violations'], preload: false }).then((found) => found.violations)`,
  );
  return violations.map(
    ({ id, nodes }) => `${id}, ${nodes.length} times, first at ${nodes[0].target}: ${nodes[0].failureSummary}`,
  );
}
