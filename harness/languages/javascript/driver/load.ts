import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction, type Module, SourceTextModule, SyntheticModule } from 'node:vm';

const require = createRequire(resolve('main.js'));
const scriptParameters = ['exports', 'require', 'module', '__filename', '__dirname'];

/** Runs a student's file afresh, and those of theirs that it imports. `exported` is given its exports before it runs. */
export async function load(path: string, exported: (read: () => object) => void): Promise<void> {
  for (const name of Object.keys(require.cache)) if (!name.includes('/node_modules/')) delete require.cache[name];
  const file = resolve(path);
  const script = asScript(file);
  if (script) {
    const module = { exports: {} };
    exported(() => module.exports);
    script.call(module.exports, module.exports, createRequire(file), module, file, dirname(file));
    return;
  }
  const loaded = new Map<string, Module>();
  const root = moduleAt(file, loaded);
  await root.link((specifier, { identifier }) => linked(specifier, identifier, loaded));
  exported(() => root.namespace);
  await root.evaluate();
}

function asScript(file: string): ReturnType<typeof compileFunction> | undefined {
  try {
    return file.endsWith('.mjs')
      ? undefined
      : compileFunction(readFileSync(file, 'utf8'), scriptParameters, { filename: file });
  } catch {
    return undefined;
  }
}

function moduleAt(file: string, loaded: Map<string, Module>): Module {
  const initializeImportMeta = (meta: object): unknown =>
    Object.assign(meta, { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) });
  const module =
    loaded.get(file) ?? new SourceTextModule(readFileSync(file, 'utf8'), { identifier: file, initializeImportMeta });
  loaded.set(file, module);
  return module;
}

function linked(specifier: string, from: string, loaded: Map<string, Module>): Module {
  const file = specifier.startsWith('.') ? createRequire(from).resolve(specifier) : undefined;
  if (file && !file.endsWith('.json') && !asScript(file)) return moduleAt(file, loaded);
  const exports = require(file ?? specifier);
  const all = { ...exports, default: exports[Symbol.toStringTag] === 'Module' ? exports.default : exports };
  return new SyntheticModule(Object.keys(all), function () {
    for (const [name, value] of Object.entries(all)) this.setExport(name, value);
  });
}
