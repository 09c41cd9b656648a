import { expect, test } from 'vitest';
import { byRule, evidenceIn } from './rules.fixture.js';

test.each(
  byRule({
    'forbid: { name: [sort, sorted] }': {
      passed: [
        '# sort\nprint("sorted(x)")',
        'def f(sort):\n  return sort',
        'def f():\n  sorted = 1\n  return sorted',
        'sorted = True\nprint(sorted)',
        'f(sort=True)',
        'for sorted in x: print(sorted)',
        'class A:\n  sorted = 1\n  b = sorted',
        '[sort for sort in x]',
      ],
      failed: [
        'xs.sort()',
        's = sorted',
        'print(f"{sorted(x)}")',
        'sorted = sorted(x)',
        'getattr(xs, "sort")()',
        'def sort(xs):\n  xs.sort()',
        'class A:\n  def sorted(self):\n    return sorted(self.x)',
        'import builtins\nbuiltins.sorted(x)',
        '\ufeffx = 1\r\nxs.sort()\r\n',
      ],
      unsure: [
        'def sort(x): pass\nsort(y)',
        'class A:\n  def sort(self): pass\nA().sort()',
        'x = (\nxs.sort()',
        { 'main.py': 'from sort import bubble\nbubble(x)', 'sort.py': 'def bubble(x): pass' },
        { 'main.py': 'from mine import sort\nsort(x)', 'mine.py': 'def sort(x): pass' },
      ],
    },
    'forbid: { call: math.sqrt }': {
      passed: [
        'from math import sqrt',
        'import cmath\ncmath.sqrt(2)',
        'def sqrt(x): pass\nsqrt(2)',
        'from math import *\ndef f(sqrt):\n  sqrt(2)',
      ],
      failed: [
        'from math import sqrt as r\nr(2)',
        'import math as m\nm.sqrt(2)',
        'from math import *\nsqrt(2)',
        'import math\nr = math.sqrt\nr(2)',
        'import math\nm = math\n(m.sqrt)(2)',
        '__import__("math").sqrt(2)',
        'def f():\n  from math import sqrt\n  return sqrt(2)',
      ],
      unsure: ['import math\nmap(math.sqrt, x)', 'def f(m):\n  m.sqrt(2)'],
    },
    'forbid: [while, math]': {
      passed: ['"while"', 'import mathx'],
      failed: ['while x: pass', 'from math import pi\nprint(pi)'],
    },
    'forbid: { call: print, outside: Game.show }': {
      passed: ['class Game:\n  def show(self):\n    def row(): print()\n    row()'],
      failed: ['print()', 'def show(): print()'],
      unsure: ['def row(): print()\nclass Game:\n  def show(self): row()'],
    },
    'forbid: { import: [math, os.path] }': {
      passed: ['import os', 'import cmath', '# import math'],
      failed: [
        'import sys, math as m',
        'from math import *',
        'from os import path',
        'import os\nos.path.join(a)',
        'importlib.import_module("math")',
      ],
      unsure: ['__import__(name)'],
    },
    'forbidInclude: math': {
      passed: ['import sys'],
      failed: ['from math import pi, e'],
    },
    'require: { import: math }': {
      passed: ['from math import pi'],
      failed: ['import sys'],
    },
    'forbid: { construct: loop }': {
      passed: ['x = "for"'],
      failed: ['for x in y: pass', 'while x: pass'],
      unsure: ['[x for x in y]'],
    },
    'require: { construct: recursion, inside: f }': {
      passed: [
        'def f(n): return f(n - 1)',
        'def f(n): return g(n)\ndef g(n): return f(n)',
        'class A:\n  def f(self): self.f()',
      ],
      failed: [
        'def f(n): return g(n)\ndef g(n): pass\nf(1)',
        'def f(n): return n.f()',
        'def f(f): f()',
        'class A(B):\n  def f(self): super().f()',
      ],
      unsure: ['def g(n): g(n)\ndef f(n): g(n)', 'class A:\n  def f(self): self.next.f()'],
    },
    'noGlobals: true': {
      passed: [
        'n = int(input())\nprint(n)',
        'LIMIT = 3\ndef f(): return LIMIT',
        'n = 1\ndef f(n): return n',
        'n = 1\ndef f():\n  n = 2\n  return n',
        'k = 1\nxs.sort(key=lambda x: x * k)',
        'def f():\n  n = 0\n  def g():\n    nonlocal n\n    n += 1',
        'def f(xs): return [x for x in xs]\nfor x in y: pass',
      ],
      failed: [
        'n = 0\ndef f():\n  global n\n  n += 1',
        'def f():\n  global n\n  n = 1',
        'xs = []\ndef f(): xs.append(1)',
        'n = int(input())\ndef f(): return n',
        'N = 0\ndef f():\n  global N\n  N = 1',
        'def f(): print(i)\nfor i in r: f()',
      ],
      unsure: ['limit = 3\ndef f(): return limit', 'SEEN = {}\ndef f(): SEEN[1] = 2'],
    },
    'headerComment: [name, id]': {
      passed: [
        '#!/usr/bin/env python3\n# Name: Ada Byron\n# ID: 1234567\nx = 1',
        '"""Ada Byron 1234567"""\nx = 1',
        'import sys\n__author__ = "Ada Byron"\n# 1234567',
      ],
      failed: ['x = 1\n# Name: Ada Byron 1234567'],
    },
    'commentContains: my own work': {
      passed: ['def f():\n  """My own\n  work."""'],
      failed: ['print("my own work")'],
    },
    'docComments: true': {
      passed: [
        'def f():\n  """Does it."""\n  def g(): pass\ndef main(): pass',
        '# Does it.\n@cache\ndef f(): pass',
        'class A:\n  # Does it.\n  def f(self): pass',
        'def f():\n  # Does it.\n  pass',
      ],
      failed: ['def f(): pass', '"""A module."""\ndef f(): pass', 'x = 1 # One.\ndef f():\n  x = 2\n  # Late.\n  pass'],
    },
    'usesClass: true': {
      passed: ['class A:\n  def f(self): pass\nA().f()'],
      failed: ['x = 1', 'class A:\n  def f(self): return A()'],
    },
    'member: { class: A, name: [f, x] }': {
      passed: ['class A:\n  def f(self): self.x = 1'],
      failed: ['class A:\n  def f(self): x = 1'],
    },
    'query: { forbid: "(lambda) @found" }': {
      passed: ['x = 1'],
      failed: ['f(lambda: 1)'],
    },
  }),
)('main.py: %s is %s by %j', async (rule, verdict, code) => {
  expect((await evidenceIn('main.py', rule, code)).verdict).toBe(verdict);
});

test('leaves a file that is nested too deeply to staff', async () => {
  expect((await evidenceIn('main.py', 'forbid: sorted', `sorted(${'a+'.repeat(5000)}a)`)).verdict).toBe('unsure');
});
