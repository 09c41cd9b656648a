import type { Toolchain } from '../../../model/assignment.ts';
import { DiagnosticError } from '../../../model/diagnostic.ts';
import type { Machine } from '../../builder.ts';
import type { Compiler, DeclaredBuild } from '../compilers.ts';
import { catch2 } from './catch2.ts';
import type { CppFramework } from './framework.ts';
import { gtest } from './gtest.ts';

export const frameworks: Record<string, CppFramework> = { gtest, catch2 };

const onDebian = (name: string): string => `On Ubuntu, Debian or WSL run \`sudo apt install ${name}\`.`;

/** By their names in a toolchain's `requires`. */
const libraries: Record<string, { name: string; header: string; package: string; fix: string }> = {
  gtest: { name: 'GoogleTest', header: 'gtest/gtest.h', package: 'libgtest-dev', fix: onDebian('libgtest-dev') },
  gmock: { name: 'gMock', header: 'gmock/gmock.h', package: 'libgmock-dev', fix: onDebian('libgmock-dev') },
  'catch2-v2': {
    name: 'Catch2 version 2',
    header: 'catch2/catch.hpp',
    package: 'catch2',
    fix: 'On Debian 12 or Ubuntu 22.04 run `sudo apt install catch2`. Anywhere, list a catch.hpp among the suite\'s "files".',
  },
  'catch2-v3': {
    name: 'Catch2 version 3',
    header: 'catch2/catch_all.hpp',
    package: 'catch2',
    fix: 'On Debian 13 or Ubuntu 24.04 run `sudo apt install catch2`. On older systems, install it from its source.',
  },
};

export function librariesOf(toolchains: Toolchain[]): (typeof libraries)[string][] {
  return [...new Set(toolchains.flatMap(({ requires = [] }) => requires))].flatMap((name) => libraries[name] ?? []);
}

/** Asks the compiler, in a sandbox, since only it knows where it looks. */
export async function checkFrameworks(toolchain: DeclaredBuild, compiler: Compiler, machine: Machine): Promise<void> {
  const flags = [...toolchain.flags, ...compiler.flags].filter((flag) => /^-(I|isystem.|stdlib=)/.test(flag));
  for (const { name, header, fix } of librariesOf([toolchain])) {
    const { ending } = await machine.probe([compiler.name, ...flags, '-MM', '-include', header, '-x', 'c++', '-']);
    if (ending.kind !== 'exited' || ending.status !== 0)
      throw new DiagnosticError({ message: `The suite needs ${name}, and ${compiler.name} cannot find it.`, fix });
  }
}
