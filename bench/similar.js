// usage: node bench/similar.js [students] [assignment] [folder to keep the class and the page in]
// What `gradecase similar` costs on a class of near copies, where nearly every pair has much in common.
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { writeClass } from './speed/make-class.js';
import { loadAssignment, repository } from './speed/suite.js';

const [students = '2000', name = 'rush-hour', kept] = process.argv.slice(2);
const folder = kept ?? mkdtempSync(join(tmpdir(), 'gradecase-similar-'));
const usageAtExit = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';
try {
  const uploads = join(folder, 'class');
  const files = (await loadAssignment(repository, name)).files.filter(({ optional }) => !optional);
  if (!existsSync(uploads)) await writeClass({ name, files }, Number(students), uploads);
  const command = ['dist/gradecase.js', 'similar', name, uploads, '--out', folder];
  const { stdout, stderr } = await execa(
    process.execPath,
    ['--import', `data:text/javascript,${usageAtExit}`, ...command],
    { cwd: repository },
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.split('\n').at(-1));
  const page = statSync(join(folder, 'similar.html')).size;
  console.log(`${stdout}\n`);
  console.log(
    `CPU ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s, peak memory ${Math.round(maxRSS / 1024)} MB, page ${(page / 1e6).toFixed(1)} MB`,
  );
} finally {
  if (!kept) rmSync(folder, { recursive: true, force: true });
}
