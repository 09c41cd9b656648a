import { expect, test } from 'vitest';
import { byRule, evidenceIn } from './rules.fixture.js';

test.each(
  byRule({
    'forbid: { name: [sort] }': {
      passed: ['// sort\nf("sort", `sort`, /sort/)', 'function f(sort) { return sort; }', 'f({ sort: 1 })'],
      failed: [
        'xs.sort()',
        "xs['sort']()",
        `f(\`\${xs?.sort()}\`)`,
        'const { sort: s } = xs; s()',
        'Array.prototype.sort.call(xs)',
        'function sort(xs) { xs.sort(); }',
      ],
      unsure: ['const sort = (x) => x; sort(1)', 'class A { sort() {} } new A().sort()'],
    },
    'forbid: { call: Math.sqrt }': {
      passed: ['function sqrt() {} sqrt(2)', 'const r = Math.sqrt'],
      failed: [
        'const { sqrt: r } = Math; r(2)',
        'const M = Math; M.sqrt(2)',
        'globalThis.Math.sqrt(2)',
        'Math.sqrt.call(null, 2)',
      ],
    },
    'forbid: { call: fs.readFileSync }': {
      failed: [
        "import { readFileSync as r } from 'node:fs'; r()",
        "import * as f from 'fs'; f.readFileSync()",
        "import f from 'fs'; f.readFileSync()",
        "require('node:fs').readFileSync()",
        "const { readFileSync } = await import('fs'); readFileSync()",
      ],
    },
    'forbid: { import: fs }': {
      passed: ["import './fs.js'", "f('fs')"],
      failed: ["import 'node:fs'", "require('fs/promises')", 'import(`fs`)', "export * from 'fs'"],
      unsure: ['require(name)'],
    },
    'require: { construct: recursion }': {
      passed: [
        'const f = (n) => f(n - 1)',
        'function f() { g(); } function g() { f(); }',
        'class A { f() { this.f(); } }',
      ],
      failed: ['function f() {} f()', 'function map(xs) { xs.map(g); }'],
      unsure: ['function f(xs) { xs.map(f); }'],
    },
    'noGlobals: true': {
      passed: [
        'const N = 1; function f() { return N; }',
        'let n = 0; n++',
        "var fs = require('fs'); function f() { fs.x(); }",
        "let n = 0; input.on('line', () => n++)",
      ],
      failed: ['let n = 0; function f() { n++; }', 'var xs = []; const f = () => xs.push(1)'],
      unsure: ['const xs = []; function f() { xs.push(1); }', 'function f() { n = 1; }'],
    },
    'headerComment: name': {
      passed: ["#!/usr/bin/env node\n'use strict';\n// Name: Ada Byron\nf()"],
      failed: ['f()'],
    },
    'docComments: true': {
      passed: ['/** Does it. */\nexport const f = () => 1;\nxs.map((x) => x)'],
      failed: ['export function f() {}', 'class A { f() {} }'],
    },
  }),
)('main.js: %s is %s by %j', async (rule, verdict, code) => {
  expect((await evidenceIn('main.js', rule, code)).verdict).toBe(verdict);
});

test.each(
  byRule({
    'forbid: [sort, any]': {
      passed: ['interface A { sort: number }'],
      failed: ['(xs as number[])!.sort()', 'let a: any'],
    },
    'forbid: { import: fs }': {
      failed: ["import fs = require('fs')"],
    },
    'member: { class: A, name: x, access: private, const: true }': {
      passed: ['class A { constructor(private readonly x: number) {} }'],
      failed: ['class A { readonly x = 1 }'],
    },
    'usesClass: A': {
      passed: ['export class A<T> {}\nnew A<number>()'],
      failed: ['class A {}'],
    },
  }),
)('main.ts: %s is %s by %j', async (rule, verdict, code) => {
  expect((await evidenceIn('main.ts', rule, code)).verdict).toBe(verdict);
});
