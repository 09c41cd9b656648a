import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { holdsToContract, suiteLab } from '../../../case-kinds/suite/contract.fixture.js';
import { lacks, sweep } from '../../../testing/system.ts';

const hasJar = (name) => existsSync(`/usr/share/java/${name}.jar`);
const setting = { framework: 'junit', program: { java: { sources: '*.java' } } };
const jupiter = `import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import static org.junit.jupiter.api.Assertions.*;`;
const half = 'static int half(int n) { return n / 2; }';
const work = ({ onTwo = '', lacksHalf = false }) => ({
  'Lab.java': `public class Lab {
  static int twice(int n) {
    if (n == 2) { ${onTwo} }
    return 2 * n;
  }
  ${lacksHalf ? '' : half}
}`,
});

describe.skipIf(lacks('junit5', hasJar('junit-platform-console-standalone')))('JUnit', () => {
  holdsToContract({
    ...setting,
    work,
    tests: {
      'LabTest.java': `${jupiter}
@TestMethodOrder(MethodOrderer.MethodName.class)
class LabTest {
  @Test void a() { assertEquals(2, Lab.twice(1)); }
  @Test void b() { assertEquals(4, Lab.twice(2)); }
  @Test void c() { assertEquals(6, Lab.twice(3)); }
  @ParameterizedTest @ValueSource(ints = {4, 8}) void d(int n) { assertEquals(n / 2, Lab.half(n)); }
  @Disabled @Test void e() { fail(); }
}`,
    },
    hidden: {
      'SecretTest.java': `${jupiter} class SecretTest { @Test void big() { assertEquals(1975308, Lab.twice(987654)); } }`,
    },
    faults: {
      wrong: 'return 5;',
      loops: 'while (true) {}',
      exits: 'System.exit(0);',
      crashes: 'throw new IllegalStateException();',
      skips: 'throw new org.opentest4j.TestAbortedException();',
      unbuilt: 'return',
    },
  });

  it.skipIf(lacks('AssertJ', hasJar('assertj-core')))(
    "runs both versions' styles, in any package",
    sweep,
    async () => {
      const lab = (heading, rest = half) =>
        `${heading}\npublic class Lab {\nstatic int twice(int n) { return 2 * n; }\n${rest} }`;
      const box = 'class Box { int size() { return 0; } }';
      const { check, recorded } = await suiteLab(
        { ...setting, program: { java: { sources: '*.java', requires: ['assertj-core'] } } },
        { 'Lab.java': lab('package edu.lab;') + box },
        {
          'test/java/edu/lab/NewTest.java': `package edu.lab; ${jupiter}
import static edu.lab.Lab.twice;
import static org.assertj.core.api.Assertions.assertThat;
import java.util.stream.Stream;
@DisplayName("New style") class NewTest {
  Box box = new Box();
  int base;
  @BeforeEach void setUp() { base = Numbers.two(); }
  @AfterAll static void tearDown() {}
  @Test @DisplayName("doubles ✓") void fluent() { assertThat(twice(base)).isEqualTo(4); }
  @Test void boxed() { assertEquals(0, box.size()); }
  @Test void caught() { assertThrows(Throwable.class, () -> { Lab.half(1 / (base - 2)); }); }
  @Disabled @Test void off() { assertEquals(0, twice(0)); }
  @ParameterizedTest @CsvFileSource(resources = "/pairs.csv") void csv(int n, int m) { assertEquals(m, twice(n)); }
  static Stream<Box> boxes() { return Stream.of(new Box()); }
  @ParameterizedTest @MethodSource("boxes") void each(Box one) { assertEquals(0, one.size()); }
  @TestFactory Stream<DynamicTest> made() {
    return Stream.of(1, 2).map(n -> DynamicTest.dynamicTest("n=" + n, () -> assertEquals(n + n, twice(n))));
  }
  @Nested class Inner { @RepeatedTest(2) @Timeout(60) void again() { assertEquals(4, twice(base)); } }
}`,
          'test/java/edu/lab/Numbers.java': 'package edu.lab; class Numbers { static int two() { return 2; } }',
          'test/resources/pairs.csv': '1,2\n3,6\n',
          'test/java/edu/lab/OldTest.java': `package edu.lab;
import org.junit.*; import org.junit.runner.*; import org.junit.runners.*;
@RunWith(Parameterized.class) public class OldTest {
  @Parameterized.Parameters public static Object[] data() { return new Object[] {4, 8}; }
  @Parameterized.Parameter public int n;
  @Test(timeout = 60000) public void halves() { Assert.assertEquals(n / 2, Lab.half(n)); }
  @Ignore("not (yet)") @Test public void off() { Assert.assertEquals(n + n, Lab.twice(n)); }
}`,
        },
        { suite: { runSkipped: true }, files: ['*.java'] },
      );
      expect([recorded.tests, recorded.warnings]).toEqual([15, []]);
      const failures = async (files) =>
        Object.fromEntries(
          (await check(files, { runner: 'isolated' })).cases
            .filter(({ verdict }) => verdict !== 'passed')
            .map(({ id, explanation }) => [id.slice(2), explanation.summary]),
        );
      const lacking = (name) => expect.stringContaining(`needs \`${name}\``);
      expect(
        await failures({
          'Lab.java': lab('package mine;') + box,
          'Test.java': 'package mine; class Test {}',
          'NewTest.java': 'package mine; class NewTest { nonsense }',
          'MyTest.java': 'import org.junit.Test; class MyTest { nonsense }',
        }),
      ).toEqual({});
      expect(await failures({ 'Lab.java': lab('', 'static int half(String n) { return 0; }') })).toEqual({
        'NewTest.boxed': lacking('Box'),
        'NewTest.each.1': lacking('Box'),
        'NewTest.caught': lacking('half'),
        'OldTest.halves-0': lacking('half'),
        'OldTest.halves-1': lacking('half'),
      });
      const ending = 'static int half(int n) { if (n == 4) System.exit(0); return 3; }';
      expect(await failures({ 'Lab.java': lab('', ending) + box })).toEqual({
        'OldTest.halves-0': expect.stringContaining('ended the whole program'),
        'OldTest.halves-1': expect.stringContaining('gave `3`, where `4` is expected'),
      });
    },
    240_000,
  );
});
