import { onTestFinished } from 'vitest';
import { openPage } from './browser.ts';

/** A marker, in a browser profile of their own. */
export async function markerAt(address) {
  const { page, problems } = await openPage(address);
  onTestFinished(() => page.context().close());
  const sees = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  const ready = () => page.locator('main[aria-busy=false]').waitFor();
  /** Types each string, and presses each `[key]`. */
  async function keys(...all) {
    for (const key of all.flatMap((each) => [...each])) await page.keyboard.press(key === '\t' ? 'Tab' : key);
    await ready();
  }
  await ready();
  const scores = (points) => Promise.all([sees('#score', new RegExp(`^${points} /`)), sees('#saved', 'All saved')]);
  return { page, problems, sees, keys, scores };
}
