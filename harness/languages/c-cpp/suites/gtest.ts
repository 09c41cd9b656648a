import type { FileSet } from '../../../model/text.ts';
import { isSource } from '../includes.ts';
import { type CppFramework, includesOf, mapFiles } from './framework.ts';

const usesMocks = (files: FileSet): boolean =>
  includesOf(...Object.values(files)).some((path) => path.startsWith('gmock/'));

export const gtest: CppFramework = {
  kinds: ['cpp'],
  isImplied: true,
  requires: (files) => (usesMocks(files) ? ['gtest', 'gmock'] : ['gtest']),
  // gtest_prod.h is for the code under test.
  headers: /(^|\/)(gtest|gmock)\/(?!gtest_prod\.h)/,
  recipe({ files, runsSkipped }) {
    const hasMocks = usesMocks(files);
    return {
      files: mapFiles(files, (text, path) =>
        runsSkipped && (isSource(path) || /\.h\w*$/.test(path))
          ? text.replace(/\bGTEST_SKIP\b/g, 'GTEST_SUCCEED')
          : text,
      ),
      listener: {
        name: 'gtest.cpp',
        opening: hasMocks ? '#define GRADECASE_GMOCK\n#include <gmock/gmock.h>' : '#include <gtest/gtest.h>',
      },
      flags: [],
      linkFlags: [...(hasMocks ? ['-lgmock'] : []), '-lgtest', '-pthread'],
      // An exception that ends the program is told with its type, as in any other case.
      args: ['--gtest_catch_exceptions=0', '--gtest_color=no'],
    };
  },
};
