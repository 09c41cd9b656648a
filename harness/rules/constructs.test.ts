import { expect, test } from 'vitest';
import { byRule, evidenceIn } from './rules.fixture.js';

test.each(
  byRule({
    'forbid: { construct: loop }': {
      passed: ['int f() { return 1; } // for'],
      failed: ['void f() { for (int a : b) {} }', 'void f() { do {} while (a); }'],
      unsure: ['#define REP for (;;)\nvoid f() { REP {} }'],
    },
    'forbid: { construct: recursion }': {
      passed: [
        'int f(int a) { return a; } int f() { return f(1); }',
        'int size(V v) { return v.size(); }',
        'void A::f() { B::f(); }',
        'void swap(A a, A b) { std::swap(a.x, b.x); }',
      ],
      failed: [
        'int f(int n) { return f(n - 1); }',
        'void g(); void f() { g(); } void g() { f(); }',
        'void A::f() { this->f(); }',
      ],
      unsure: ['int A::size() { return all.size(); }', 'void f(int a) { f("a"); } void f(S a) {}'],
    },
    'forbid: { import: vector }': {
      passed: ['#include <map>'],
      failed: ['#include <vector>'],
    },
  }),
)('main.cpp: %s is %s by %j', async (rule, verdict, code) => {
  expect((await evidenceIn('main.cpp', rule, code)).verdict).toBe(verdict);
});
