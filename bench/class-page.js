// Times the pages of a class of 2,000, whose results are those of the Rush Hour samples, repeated. It needs a build.
// Usage: node bench/class-page.js [students]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../scripts/chromium.js';

const cwd = fileURLToPath(new URL('..', import.meta.url));
const size = Number(process.argv[2] ?? 2000);
const folder = mkdtempSync(join(tmpdir(), 'gradecase-pages-'));
try {
  console.log(`${size} students, on ${cpus().length} × ${cpus()[0].model}`);
  writeFileSync(join(folder, 'large.html'), await renderAll(gradeSamples()));
  await timeInBrowser(pathToFileURL(join(folder, 'large.html')).href);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function gradeSamples() {
  const out = join(folder, 'samples');
  execFileSync(process.execPath, ['dist/gradecase.js', 'grade', 'rush-hour', '--out', out], { cwd, stdio: 'pipe' });
  const read = (id, file) => JSON.parse(readFileSync(join(out, 'students', id, file), 'utf8'));
  return readdirSync(join(out, 'students')).map((id) => [read(id, 'result.json'), read(id, 'submission.json')]);
}

async function renderAll(samples) {
  // Inside the package, where the renderers find the page's script.
  const outfile = join(cwd, 'node_modules/.cache/renderers.mjs');
  const modules = ['audience', 'class/causes', 'class/page', 'student/html'];
  const contents = modules.map((name) => `export * from './harness/report/${name}.ts';`).join('');
  const banner = {
    js: `import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);`,
  };
  await build({ banner, stdin: { contents, resolveDir: cwd }, bundle: true, platform: 'node', format: 'esm', outfile });
  const { CauseExamples, forAudience, renderClassPage, renderHtml } = await import(pathToFileURL(outfile).href);

  const students = Array.from({ length: size }, (_, index) => {
    const [result, { submission }] = samples[index % samples.length];
    return [{ ...result, submission: `s${index + 1}`, student: { name: `Student ${index + 1}` } }, submission];
  });
  const examples = new CauseExamples();
  let started = process.cpuUsage();
  for (const [result, submission] of students) {
    renderHtml(forAudience(result, 'student', { show: 'verdict' }), { rerun: String, submission });
    examples.add(result);
  }
  console.log(`each student's report: ${(cpuMsSince(started) / size).toFixed(2)} ms of CPU`);
  started = process.cpuUsage();
  const page = renderClassPage(
    students.map(([result]) => forAudience(result, 'staff', { show: 'verdict' })),
    examples,
  );
  console.log(
    `writing the class page: ${cpuMsSince(started).toFixed(0)} ms of CPU, ${(page.length / 1e6).toFixed(1)} MB`,
  );
  return page;
}

function cpuMsSince(started) {
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** Each step is timed until its frame is drawn. The page's own CPU time is steadier on a busy machine. */
async function timeInBrowser(address) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async () =>
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
    const click = (selector) => page.evaluate((each) => document.querySelector(each).click(), selector);
    const steps = {
      'opening it': () => page.goto(address),
      'sorting by points': () => click('#table th.number button'),
      'the first search': () => page.fill('#search', 'student 1'),
      'showing every row': () => page.fill('#search', '').then(() => click('#all')),
    };
    for (const [name, step] of Object.entries(steps)) {
      const [busy, started] = [await busyMs(), performance.now()];
      await step();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      const wall = performance.now() - started;
      console.log(`${name}: ${wall.toFixed(0)} ms, ${((await busyMs()) - busy).toFixed(0)} ms of the page's CPU`);
    }
  } finally {
    await browser.close();
  }
}
