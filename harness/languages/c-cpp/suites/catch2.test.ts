import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { holdsToContract, suiteLab } from '../../../case-kinds/suite/contract.fixture.js';
import { lacks, sweep } from '../../../testing/system.ts';
import { faults, program, work } from './work.fixture.js';

// A system has one version or the other.
const header = ['catch2/catch.hpp', 'catch2/catch_all.hpp'].find((path) => existsSync(`/usr/include/${path}`));
const isSecond = header === 'catch2/catch.hpp';
const opening = `#include <${header}>\n#include "lab.h"\n`;
const tests = `#define CATCH_CONFIG_MAIN
${opening}
TEST_CASE("twice one") { REQUIRE(twice(1) == 2); }
TEST_CASE("twice two") { REQUIRE(twice(2) == 4); }
TEST_CASE("twice three") { REQUIRE(twice(3) == 6); }
TEMPLATE_TEST_CASE_SIG("half", "", ((int N), N), 4, 8) { CHECK(half(N) * 2 == N); }
TEST_CASE("later", "[.]") { FAIL(); }
`;

const styles = {
  ...(isSecond && { 'tests/catch.hpp': readFileSync(`/usr/include/${header}`, 'utf8') }),
  'tests/main.cpp': `#define CATCH_CONFIG_RUNNER
#include "${isSecond ? 'catch.hpp' : header}"
int fromMain;
int main(int argc, char **argv) { fromMain = 42; return Catch::Session().run(argc, argv); }
`,
  'tests/styles.cpp': `#include "${isSecond ? 'catch.hpp' : header}"
#include "lab.h"
extern int fromMain;
SCENARIO("doubling") { GIVEN("two") { THEN("it is four") { REQUIRE(twice(2) == 4); } } }
TEST_CASE("a[0], \\"b\\" and ~c\\\\d", "[odd]") { CHECK(twice(21) == fromMain); }
TEST_CASE("generated") { int n = GENERATE(1, 3); SECTION("even") { CHECK(twice(n) % 2 == 0); } }
struct Fixture { int six = twice(3); };
TEST_CASE_METHOD(Fixture, "fixture") { CHECK(six == 6); }
TEST_CASE("hidden", "[.]") { CHECK_NOTHROW(twice(0)); }
`,
};

describe.skipIf(lacks('catch2', header !== undefined))('Catch2', () => {
  const setting = { program, framework: 'catch2' };
  holdsToContract({
    ...setting,
    tests: { 'lab_test.cpp': tests },
    hidden: { 'secret_test.cpp': `${opening}TEST_CASE("large") { CHECK(twice(987654) == 1975308); }\n` },
    work,
    faults,
  });

  it('runs the styles of its docs, with a main and a catch.hpp of its own', sweep, async () => {
    const { check } = await suiteLab(setting, work(), styles, { suite: { runSkipped: true } });
    const { verdicts, cases } = await check(work({ onTwo: 'throw "no";' }));
    expect(verdicts).toEqual(['wrong-output', 'passed', 'passed', 'passed', 'passed']);
    expect(cases[0].explanation.quoted.lines.join(' ')).toMatch(/Given: two.*An exception was thrown: no/);
  });
});
