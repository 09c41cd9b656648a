import { describe, expect, it } from 'vitest';
import { callLab } from '../../case-kinds/call/labs.fixture.js';
import { lab } from '../../testing/lab.ts';
import { lacks } from '../../testing/system.ts';

const gives = (call, returns) => ({ call, returns });
const throws = (call) => ({ call, throws: true });

/** Each row is a case's calls, and then what its report says, unless it passes. */
async function expectOf(source, rows) {
  const course = await callLab(
    'java',
    rows.map(([calls]) => ({ calls: [calls].flat() })),
  );
  const { verdicts, summaries } = await course.check(source);
  expect(verdicts.map((verdict, at) => (verdict === 'passed' ? verdict : summaries[at]))).toEqual(
    rows.map(([, said]) => (said ? expect.stringMatching(said) : 'passed')),
  );
}

describe.skipIf(lacks('javac'))("Java's driver", () => {
  it("takes types from the student's signatures", () =>
    expectOf(
      `package edu.lab; import java.util.*; import java.math.*;
      public class Lab {
        static Object identity(Object x) { return x; }
        static String which(int n) { return "int"; }
        static String which(long n) { return "long"; }
        static String which(double n) { return "double"; }
        static String which(char c) { return "char"; }
        static String which(String s) { return "String"; }
        static String which(Object o) { return "Object"; }
        static int narrow(int n) { return n; }
        static byte tiny(byte n) { return n; }
        static float third(float x) { return x / 3; }
        static int digits(BigInteger n) { return n.toString().length(); }
        static char next(char c) { return (char) (c + 1); }
        static long sum(long... xs) { long sum = 0; for (long x : xs) sum += x; return sum; }
        private static <T extends Comparable<T>> T max(List<? extends T> xs) { return Collections.max(xs); }
        static double at(Map<Integer, List<Double>> m, int key) { return m.get(key).get(0); }
        static Map<Character, Integer> count(String s) { return new HashMap<>() {{ for (char c : s.toCharArray()) merge(c, 1, Integer::sum); }}; }
        static int get(Map<String, Integer> m, String key) { return m.get(key); }
        static void sort(int[] xs) { Arrays.sort(xs); }
        static void grow(ArrayList<Long> xs) { xs.add(9L); }
        static void mark(char[][] grid) { grid[0][1] = 'x'; }
        static boolean same(int[] a, int[] b) { return a == b; }
        static class Box<T> { T item; void put(T item) { this.item = item; } }
        static class Longs extends Box<Long> { long twice() { return item * 2; } }
        record Point(int x, int y) {}
        static int sumX(List<Point> points) { return points.get(0).x + points.get(1).x; }
      }`,
      [
        [gives('identity([1, 2.5, null, "é\\n", {a: [true]}])', [1, 2.5, null, 'é\n', { a: [true] }])],
        [[gives('which(1)', 'int'), gives('which(3000000000)', 'long'), gives('which(1.5)', 'double')]],
        [[gives('which("a")', 'String'), gives('which([1])', 'Object')]],
        [gives('narrow(3000000000)', 0), /`narrow\(int\)` is given 3000000000, which does not fit the type int/],
        [gives('narrow(1.5)', 1), /is given 1.5/],
        [gives('narrow(null)', 0), /is given null/],
        [gives('narrow(1, 2)', 0), /takes 1 argument, not 2/],
        [gives('tiny(200)', -56), /does not fit the type byte/],
        [[gives('third(1)', 1 / 3), gives('digits(100000000000000000000n)', 21), gives('next("a")', 'b')]],
        [[gives('sum()', 0), gives('sum(1, 2)', 3), gives('sum([4, 5])', 9)]],
        [gives('max([1, 2.5, 2])', 2.5)],
        [[gives('at({1: [2]}, 1)', 2), gives('at({"1": [2]}, 1)', 2), gives('get({1: 5}, "1")', 5)]],
        [gives('count("aba")', { a: 2, b: 1 })],
        [['xs = [3, 1]', 'ys = xs', 'sort(xs)', 'grow(xs)', gives('ys', [1, 3, 9]), gives('same(xs, ys)', true)]],
        [['row = ["a", "b"]', 'mark([row])', gives('row', ['a', 'x'])]],
        [['b = new Longs()', 'b.put(4)', gives('b.twice()', 8), gives('b.item', 4)]],
        [['p = new Point(1, 2)', gives('sum_x([p, new Point(3, 4)])', 4)]],
      ],
    ));

  it('explains mistakes, and keeps each case from the next', () =>
    expectOf(
      `import java.util.*;
      public class Lab {
        static { System.out.println("Welcome"); }
        static List<long[]> hoard = new ArrayList<>();
        int plain() { return 1; }
        class Inner {}
        static int deep(int n) { return deep(n + 1); }
        static void eat() { while (true) hoard.add(new long[9999]); }
        static int stub() { throw new UnsupportedOperationException("Not supported yet."); }
        static Object liar() { return new Object() { public boolean equals(Object o) { return true; } public String toString() { return "1"; } }; }
        static void hello() { System.out.println("Hi"); System.out.close(); }
        static boolean leave() throws Exception { return new java.io.File("left").createNewFile(); }
        static int spin() { new Thread(() -> { while (true) System.out.print("x"); }).start(); return 1; }
        static String german() { String was = String.format("%.1f", 1.5); Locale.setDefault(Locale.GERMANY); return was; }
      }
      class Asks { static int n = new Scanner(System.in).nextInt(); static int asks() { return 1; } }
      class Fails { static int n = Integer.parseInt("x"); static int fails() { return 1; } }`,
      [
        [gives('plain()', 1), /is not static/],
        [['x = new Inner()', gives('x.y', 1)], /static class Inner/],
        [throws('deep(1)'), /Lab.java:7 .*StackOverflowError/],
        [throws('eat()'), /memory/i],
        [throws('stub()'), /UnsupportedOperationException/],
        [gives('liar()', 1), /returned `<Object object>`/],
        [throws('asks()'), /asks for input/],
        [throws('fails()'), /Lab.java:17 .*NumberFormatException/],
        [{ call: 'hello()', prints: 'Hi\n' }],
        [gives('spin()', 1)],
        [{ call: 'hello()', prints: 'Hi\n' }],
        ...[gives('leave()', true), gives('german()', '1.5')].flatMap((call) => [[call], [call]]),
      ],
    ));

  it("looks in any of the student's classes, for a glob", async () => {
    const course = await lab({ files: '*.java', programs: { main: { java: { sources: '*.java' } } } }, [
      { calls: [gives('twice(2)', 4)] },
    ]);
    const { verdicts } = await course.check({
      'Main.java': 'public class Main { public static void main(String[] args) {} }',
      'Work.java': 'package a.b; class Sums { static int twice(int n) { return 2 * n; } }',
    });
    expect(verdicts).toEqual(['passed']);
  });
});
