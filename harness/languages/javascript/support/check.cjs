// Parses the files that are named, runs none, and reports as a C compiler would.
const { spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { compileFunction } = require('node:vm');

/** What Node says of a syntax error, if there is one. */
function complaint(path, source) {
  let asScript;
  try {
    if (!path.endsWith('.mjs')) return void compileFunction(source.replace(/^#!/, '//'), [], { filename: path });
  } catch (error) {
    asScript = error.stack;
  }
  const mayBeModule = path.endsWith('.mjs') || (!path.endsWith('.cjs') && /\b(import|export|await)\b/.test(source));
  if (!mayBeModule) return asScript;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: source });
  return status === 0 ? undefined : stderr.toString();
}

for (const path of process.argv.slice(2)) {
  const source = readFileSync(path, 'utf8');
  const said = complaint(path, source);
  if (said === undefined) continue;
  // An early end is reported on the line after the last.
  const line = Math.min(/:(\d+)\n/.exec(said)?.[1] ?? 1, source.trimEnd().split('\n').length);
  console.log(`${path}:${line}: error: ${/^\w*Error: (.*)/m.exec(said)?.[1] ?? 'it cannot be read'}`);
  process.exitCode = 1;
}
