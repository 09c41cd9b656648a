import { createRequire, isBuiltin, SourceMap } from 'node:module';
import { compileFunction } from 'node:vm';
import { Misuse } from '../author-api/misuse.ts';
import type { CompiledModule } from '../model/assignment.ts';
import type { Place } from '../model/diagnostic.ts';

const scriptName = 'gradecase-author-module';
const frame = new RegExp(`${scriptName}:(\\d+):(\\d+)`, 'g');
const notTheAuthors = /^gradecase:|(^|\/)node_modules\//;
const requireHere = createRequire(import.meta.url);

/** What compiled code requires for `fc`. It is in students' bundles, so it must never change. */
export const fastCheckName = 'gradecase/fast-check';

/** An author's module inside the host. */
export class HostedModule {
  #script?: ReturnType<typeof compileFunction>;
  #map?: SourceMap;

  constructor(private readonly compiled: CompiledModule) {}

  exported(name: string): (...args: unknown[]) => unknown {
    const value = this.value(name);
    if (typeof value === 'function') return value as (...args: unknown[]) => unknown;
    throw new Misuse(`The export \`${name}\` is not a function.`, 'Export the function itself, without calling it.');
  }

  /** Evaluates the module afresh, so that nothing is left from an earlier call. */
  exports(): Record<string, unknown> {
    this.#script ??= compileFunction(this.compiled.code, ['module', 'exports', 'require'], { filename: scriptName });
    const module: { exports: Record<string, unknown> } = { exports: {} };
    this.#script(module, module.exports, requireBuiltIn);
    return module.exports;
  }

  value(name: string): unknown {
    const exports = this.exports();
    if (name === 'default' && typeof exports === 'function') return exports;
    if (!Object.hasOwn(exports, name)) throw missingExport(name, Object.keys(exports));
    return exports[name];
  }

  /** The innermost of the author's own lines on an error's stack. */
  placeOf(error: unknown): Place | undefined {
    if (!(error instanceof Error) || !this.compiled.sourceMap) return undefined;
    this.#map ??= new SourceMap(JSON.parse(this.compiled.sourceMap));
    for (const [, line, column] of String(error.stack).matchAll(frame)) {
      const entry = this.#map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!('originalSource' in entry) || !entry.originalSource || notTheAuthors.test(entry.originalSource)) continue;
      return { file: decodeURI(entry.originalSource), line: entry.originalLine + 1, column: entry.originalColumn + 1 };
    }
    return undefined;
  }
}

export function missingExport(name: string, names: string[]): Misuse {
  const wanted = name === 'default' ? 'default export' : `export named \`${name}\``;
  return new Misuse(
    `The file has no ${wanted}. It exports ${names.map((other) => `\`${other}\``).join(', ') || 'nothing'}.`,
    `Write \`export ${name === 'default' ? 'default function' : `function ${name}`}\`, or name the export as in file.ts#name.`,
  );
}

/** The build puts it beside the host, and nothing loads it until a generator runs. */
export function fastCheck(): typeof import('fast-check') {
  return requireHere('./fast-check.cjs');
}

function requireBuiltIn(name: string): unknown {
  if (name === fastCheckName) return fastCheck();
  if (isBuiltin(name)) return requireHere(name);
  throw new Misuse(`The code requires \`${name}\` while it runs.`, 'Use `import` at the top of a .ts or .js file.');
}
