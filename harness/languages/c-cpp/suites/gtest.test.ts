import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { holdsToContract, suiteLab } from '../../../case-kinds/suite/contract.fixture.js';
import { lacks, sweep } from '../../../testing/system.ts';
import { faults, program, work } from './work.fixture.js';

const opening = '#include <gtest/gtest.h>\n#include "lab.h"\n';
const tests = `${opening}
TEST(Twice, One) { EXPECT_EQ(twice(1), 2); }
TEST(Twice, Two) { EXPECT_EQ(4, twice(2)); }
TEST(Twice, Three) { EXPECT_EQ(twice(3), 6); }
class Half : public testing::TestWithParam<int> {};
TEST_P(Half, Works) { EXPECT_EQ(half(GetParam()) * 2, GetParam()); }
INSTANTIATE_TEST_SUITE_P(Even, Half, testing::Values(4, 8));
TEST(Twice, DISABLED_Later) { FAIL(); }
`;

const styles = {
  'tests/number.txt': '21',
  'tests/helper.h':
    '#include <fstream>\ninline int number() { int n = 0; std::ifstream("tests/number.txt") >> n; return n; }\n',
  'tests/styles.cpp': `#include <gmock/gmock.h>
#include "../lab.h"
#include "helper.h"
static int fromMain;
struct Shared : testing::Test {
  static void SetUpTestSuite() { four = twice(2); }
  static inline int four;
};
TEST_F(Shared, SetUp) { EXPECT_THAT(four, testing::Eq(4)); }
TEST(Files, Read) { EXPECT_EQ(twice(number()), fromMain); }
struct Sink { MOCK_METHOD(void, take, (int)); };
TEST(Mock, Called) { Sink sink; EXPECT_CALL(sink, take(2)); sink.take(twice(1)); }
template <class T> struct Typed : testing::Test {};
using Types = testing::Types<int, long>;
TYPED_TEST_SUITE(Typed, Types);
TYPED_TEST(Typed, Twice) { EXPECT_EQ(twice(TypeParam(1)), 2); }
TEST(HalfDeathTest, Dies) { EXPECT_DEATH({ half(2); abort(); }, ""); }
TEST(Off, DISABLED_Disabled) { EXPECT_EQ(twice(0), 0); }
TEST(Off, Skipped) { GTEST_SKIP() << "later"; EXPECT_EQ(twice(0), 0); }
int main(int argc, char **argv) {
  testing::InitGoogleMock(&argc, argv);
  fromMain = 42;
  return RUN_ALL_TESTS();
}
`,
};

describe.skipIf(lacks('libgmock-dev', existsSync('/usr/include/gmock/gmock.h')))('GoogleTest', () => {
  const setting = { program, framework: 'gtest' };
  holdsToContract({
    ...setting,
    tests: { 'lab_test.cpp': tests },
    hidden: { 'secret_test.cpp': `${opening}TEST(Secret, Large) { EXPECT_EQ(twice(987654), 1975308); }\n` },
    work,
    faults,
  });

  it('runs the styles of its docs, whatever tests the student hands in', sweep, async () => {
    const { check } = await suiteLab(setting, work(), styles, { suite: { runSkipped: true }, files: ['*.cpp', '*.h'] });
    const failing = async (files) =>
      (await check(files)).cases
        .filter(({ verdict }) => verdict !== 'passed')
        .map(({ id, explanation }) => [id, explanation.summary]);
    const right = await check({ ...work(), 'mine.cpp': `${opening}TEST(Files, Read) { FAIL(); }\n` });
    expect(right.verdicts).toEqual(Array(8).fill('passed'));
    expect(await failing(work({ onTwo: 'throw 1;' }))).toEqual([
      ['t/Shared.SetUp', expect.stringContaining('threw int')],
    ]);
    // Declared, and never defined. The child of a death test must not pass for dying of that.
    expect(await failing({ ...work({ lacksHalf: true }), 'lab.h': work()['lab.h'] })).toEqual([
      ['t/HalfDeathTest.Dies', expect.stringContaining('needs `half`')],
    ]);
  });
});
