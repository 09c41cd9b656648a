import type { Toolchain } from '../../model/assignment.ts';
import type { Destination, Needs } from '../needs.ts';
import { addArchive } from '../ubuntu.ts';
import { namedCompiler } from './compilers.ts';
import { librariesOf } from './suites/frameworks.ts';

/** Ubuntu 22.04's newest. Its usual GCC, 11, cannot set unset variables to zero. */
const newest = { gcc: 12, clang: 15 };

export async function needs(toolchains: Toolchain[], { assignment }: Destination): Promise<Needs | undefined> {
  if (toolchains.length === 0 && !assignment.compiler) return undefined;
  const { family, major } = namedCompiler(assignment) ?? {};
  const gcc = (family === 'g++' && major) || newest.gcc;
  const clang = family === 'clang++' ? (major ?? newest.clang) : undefined;
  const links = {
    gcc: `gcc-${gcc}`,
    cc: `gcc-${gcc}`,
    'g++': `g++-${gcc}`,
    'c++': `g++-${gcc}`,
    ...(clang && { clang: `clang-${clang}`, 'clang++': `clang++-${clang}` }),
  };
  const libraries = librariesOf(toolchains);
  const packages = libraries.map((each) => each.package);
  return {
    names: [
      toolchains.length > 0 && toolchains.every(({ kind }) => kind === 'c') ? 'a C compiler' : 'a C++ compiler',
      ...libraries.map(({ name }) => name),
    ],
    github: [...(major ? [clang ? `clang-${clang}` : `g++-${gcc}`] : []), ...packages],
    gradescope: {
      before: [
        ...(gcc > newest.gcc ? addArchive('ubuntu-toolchain-r/test') : []),
        ...(clang && clang > newest.clang ? addLlvm(clang) : []),
      ],
      packages: [
        `gcc-${gcc}`,
        `g++-${gcc}`,
        ...(clang ? [`clang-${clang}`] : []),
        ...(clang && clang > newest.clang ? [`libclang-rt-${clang}-dev`] : []),
        ...packages,
      ],
      // So that a Makefile gets them too.
      after: Object.entries(links).map(([name, target]) => `ln -sf /usr/bin/${target} /usr/local/bin/${name}`),
    },
  };
}

function addLlvm(version: number): string[] {
  return [
    'curl -fsSL --retry 3 -o /etc/apt/trusted.gpg.d/llvm.asc https://apt.llvm.org/llvm-snapshot.gpg.key',
    `echo 'deb https://apt.llvm.org/jammy/ llvm-toolchain-jammy-${version} main' >/etc/apt/sources.list.d/llvm.list`,
    'apt-get update -q',
  ];
}
