// Makes docs/pictures/terminal.png and class-page.png from real runs. It needs a build, g++ and Chromium.
// Usage: node scripts/pictures.js [--keep DIR]
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { launchChromium } from './chromium.js';
import { writeCourse } from './pictures/made-up-class.js';

const repository = fileURLToPath(new URL('..', import.meta.url));
const pictures = join(repository, 'docs/pictures');
const { keep } = parseArgs({ options: { keep: { type: 'string' } } }).values;
const course = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'gradecase-pictures-'));

const browser = await launchChromium();
try {
  mkdirSync(pictures, { recursive: true });
  await terminalPicture();
  await classPicture();
} finally {
  await browser.close();
  if (!keep) rmSync(course, { recursive: true, force: true });
}

async function terminalPicture() {
  const args = ['check', 'rush-hour', 'submissions/rush-hour/jumps-over-cars', '--case', 'move-car/no-jumping'];
  const printed = gradecase(args, 1);
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  await page.setContent(`<style>
body { background: #14171c; } pre { display: inline-block; margin: 0; padding: 18px 22px; color: #dfe3e8; font: 14px/1.2 "DejaVu Sans Mono", Menlo, monospace; }
.c1 { font-weight: bold; } .c2 { opacity: .65; } .c31 { --ink: #ff8f87; } .c32 { --ink: #7fdc9a; } .c33 { --ink: #f0c566; } .c36 { --ink: #7cd0e8; }
span { color: var(--ink); } .c7 { background: var(--ink); color: #14171c; }
</style><pre>${spansOf(`$ gradecase ${args.join(' ')}\n${printed.trimEnd()}`)}</pre>`);
  await page.locator('pre').screenshot({ path: join(pictures, 'terminal.png') });
}

async function classPicture() {
  gradecase(['grade', 'rush-hour', writeCourse(course, 300), '--course', course], 0);
  const page = await browser.newPage({ viewport: { width: 1280, height: 1180 } });
  await page.goto(pathToFileURL(join(course, 'reports/rush-hour/index.html')).href);
  await page.screenshot({ path: join(pictures, 'class-page.png') });
}

function gradecase(args, wantedStatus) {
  const { NO_COLOR: _, ...env } = process.env;
  const { status, stdout } = spawnSync(process.execPath, ['dist/gradecase.js', ...args], {
    cwd: repository,
    env: { ...env, FORCE_COLOR: '1' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== wantedStatus) throw new Error(`gradecase ${args.join(' ')} exited with ${status}.`);
  return stdout;
}

/** Terminal colours as spans, with a class for each code that is in force. */
function spansOf(text) {
  const ends = { 22: /^[12]$/, 27: /^7$/, 39: /^3\d$/ };
  let codes = [];
  return `0m${text}`
    .split('\x1b[')
    .map((part) => {
      const [, code, shown] = /^(\d+)m(.*)$/s.exec(part);
      codes = ends[code] ? codes.filter((each) => !ends[code].test(each)) : [...codes, code];
      const escaped = shown.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return `<span class="${codes.map((each) => `c${each}`).join(' ')}">${escaped}</span>`;
    })
    .join('');
}
