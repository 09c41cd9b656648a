import { posix } from 'node:path';
import type { FileSet } from '../../../model/text.ts';
import { isSource } from '../includes.ts';
import { type CppFramework, includesOf, mapFiles } from './framework.ts';

const isSingleHeader = (path: string): boolean => posix.basename(path) === 'catch.hpp';
const defines = (name: string): RegExp => new RegExp(`^\ufeff?[ \\t]*#[ \\t]*define[ \\t]+${name}\\b.*`, 'm');

function isVersion3(files: FileSet): boolean {
  const included = includesOf(...Object.values(files));
  return !included.some(isSingleHeader) && included.some((path) => path.startsWith('catch2/'));
}

export const catch2: CppFramework = {
  kinds: ['cpp'],
  isImplied: true,
  requires: (files) => (Object.keys(files).some(isSingleHeader) ? [] : [isVersion3(files) ? 'catch2-v3' : 'catch2-v2']),
  headers: /(^|\/)(catch2\/|catch\.hpp$)/,
  recipe({ files, runsSkipped }, tree) {
    const own = [...Object.keys(files), ...Object.keys(tree)].find(isSingleHeader);
    const isThird = !own && isVersion3(files);
    const header = own ? `"${own}"` : isThird ? '<catch2/catch_all.hpp>' : '<catch2/catch.hpp>';
    // Version 2 is compiled into one file: the suite's, if that has a main of its own to run, and otherwise ours.
    const hasRunner = Object.entries(files).some(
      ([path, text]) => isSource(path) && defines('CATCH_CONFIG_RUNNER').test(text),
    );
    const switches = hasRunner ? ['CATCH_CONFIG_EXTERNAL_INTERFACES', 'GRADECASE_OWN_RUNNER'] : ['CATCH_CONFIG_RUNNER'];
    const benchmarks = Object.entries(files).some(
      ([path, text]) => path !== own && defines('CATCH_CONFIG_ENABLE_BENCHMARKING').test(text),
    );
    return {
      files: {
        ...(!own && !isThird && { 'catch.hpp': `#include ${header}\n` }),
        ...mapFiles(files, (text, path) => {
          if (!isSource(path)) return text;
          const plain = text.replace(defines('CATCH_CONFIG_MAIN'), '');
          return runsSkipped && isThird ? plain.replace(/\b(CATCH_)?SKIP(?=\s*\()/g, '$1SUCCEED') : plain;
        }),
      },
      listener: {
        name: 'catch2.cpp',
        opening: [...(isThird ? [] : switches).map((name) => `#define ${name}`), `#include ${header}`].join('\n'),
      },
      // Before 2.13.5, its signal handler does not compile with today's glibc.
      flags: isThird
        ? []
        : ['-DCATCH_CONFIG_NO_POSIX_SIGNALS', ...(benchmarks ? ['-DCATCH_CONFIG_ENABLE_BENCHMARKING'] : [])],
      linkFlags: [...(isThird ? ['-lCatch2'] : []), '-pthread'],
      args: ['--input-file', '.gradecase-selection', '--order', 'decl', '--rng-seed', '1'],
    };
  },
};
