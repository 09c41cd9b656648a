import { expect, test } from 'vitest';
import { byRule, evidenceIn } from './rules.fixture.js';

const inMain = (body) => `class Main { public static void main(String[] args) {\n${body}\n} }`;

test.each(
  byRule({
    'forbid: { name: [sort] }': {
      passed: [inMain('// sort\nf("sort");'), inMain('int sort = 1; f(sort);')],
      failed: [
        inMain('Arrays.sort(a);'),
        inMain('java.util.Collections.sort(a);'),
        inMain('List<A> a = f(); a.sort(null);'),
        inMain('f(Arrays::sort);'),
        inMain('int sort = 1; f().sort(sort);'),
        'import static java.util.Arrays.sort; class A { void f() { sort(a); } }',
        'class A { void sort(int[] a) { Arrays.sort(a); } }',
      ],
      unsure: [
        'class A { void sort() {} void f() { sort(); } }',
        { 'Main.java': 'class Main { void f(Mine m) { m.sort(); } }', 'Mine.java': 'class Mine { void sort() {} }' },
      ],
    },
    'forbid: { call: java.lang.Math.sqrt }': {
      passed: [inMain('Mine.sqrt(2);')],
      failed: [
        inMain('Math.sqrt(2);'),
        inMain('f(Math::sqrt);'),
        'import static java.lang.Math.*; class A { double sqrt = sqrt(2); }',
      ],
    },
    'forbid: [ArrayList, var]': {
      passed: ['import java.util.ArrayList; class A {}'],
      failed: [inMain('f(new java.util.ArrayList<A>());'), inMain('f(ArrayList::new);'), inMain('var a = 1;')],
    },
    'require: { call: Scanner.nextInt }': {
      passed: [inMain('Scanner in = f(); in.nextInt();'), inMain('new Scanner(System.in).nextInt();')],
      failed: [inMain('in.next();')],
    },
    'forbid: { call: System.out.println, outside: main }': {
      passed: [inMain('System.out.println();')],
      failed: ['import static java.lang.System.out; class A { void f() { out.println(); } }'],
    },
    'forbid: { import: java.util.ArrayList }': {
      passed: ['import java.util.*; class A { Scanner in; }'],
      failed: [
        'import java.util.ArrayList; class A {}',
        'import java.util.*; class A { ArrayList<A> a; }',
        'class A { java.util.ArrayList<A> a; }',
      ],
    },
    'forbid: { construct: [loop, recursion] }': {
      passed: [
        'class A { void f() { f(1); } void f(int a) {} }',
        'class A { List<A> all; int size() { return all.size(); } }',
        'class A extends B { void f() { super.f(); } }',
      ],
      failed: [
        inMain('for (int a : b) {}'),
        inMain('do {} while (a);'),
        'class A { void f() { g(); } void g() { this.f(); } }',
        'class A { A next; int size() { return next.size(); } }',
      ],
      unsure: ['class A { void f(int a) { f("a"); } void f(String a) {} }'],
    },
    'noGlobals: true': {
      passed: ['class A { static final int N = 1; int n; }', 'interface A { int N = 1; }'],
      failed: [
        'class A { static int n; static void f() { n++; } }',
        'class A { static int[] a = {1}; static void f() { A.a[0] = 2; } }',
      ],
      unsure: ['class A { static int made; A() { made++; } }', 'class A { static Scanner in = f(); }'],
    },
    'headerComment: name': {
      passed: ['package a;\nimport b.C;\n/** @author Ada Byron */\nclass A {}'],
      failed: ['class A { /* Name: Ada Byron */ }'],
    },
    'docComments: true': {
      passed: ['class A {\n/** Does it. */\n@Deprecated\nvoid f() {}\nvoid main() {} }'],
      failed: ['/** A class. */\nclass A {\nvoid f() {} }'],
      unsure: ['class A { @Override void f() {} }'],
    },
    'usesClass: true': {
      passed: ['class A { int n; static void main() { new A(); } }'],
      failed: [inMain('f();')],
    },
    'member: { class: A, name: f, access: private, const: true }': {
      passed: ['class A { private final int f; }'],
      failed: ['class A { final int f; }', 'class A { private int f; }'],
    },
  }),
)('Main.java: %s is %s by %j', async (rule, verdict, code) => {
  expect((await evidenceIn('Main.java', rule, code)).verdict).toBe(verdict);
});
