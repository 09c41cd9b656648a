import { describe, expect, it } from 'vitest';
import { lacks } from '../../testing/system.ts';
import { callLab } from './labs.fixture.js';

const reference = `
export const isEven = (n: number) => n % 2 === 0;
let count = 0;
export function nextId() { return ++count; }
export function sortInPlace(xs: number[]) { xs.sort((a, b) => a - b); }
export function greet(name: string) { console.log('Hi ' + name); }
export function risky(n: number) { return n; }
export function notWritten() { return 1; }
export function twoArgs(a: number, b: number) { return a + b; }
export class Stack {
  items: number[] = [];
  constructor(public limit: number) {}
  push(n: number) { if (this.items.length === this.limit) throw new RangeError('full'); this.items.push(n); }
  top() { return this.items.at(-1); }
}`;

const cases = [
  ['isEven(4)', 'passed'],
  ['isEven(7)', 'wrong-output'],
  ['risky(1)', 'time-limit'],
  ['risky(2)', 'wrong-exit'],
  ['risky(3)', 'crashed'],
  ['risky(4)', 'passed'],
  [['nextId()', 'nextId()'], 'passed'],
  ['nextId()', 'passed'],
  ['notWritten()', 'wrong-output'],
  [['xs = [3, 1, 2]', 'sortInPlace(xs)', 'xs'], 'passed'],
  [{ calls: 'greet("Zoë")', compare: { stdout: true } }, 'passed'],
  [{ calls: 'greet("x")', compare: { stdout: true } }, 'wrong-output'],
  [
    {
      calls: ['s = new Stack(1)', 's.push(7)', 's.top()', 's.limit', 's.push(8)'],
      compare: { exceptions: ['type', 'message'] },
    },
    'passed',
  ],
  [{ calls: [{ call: 'twoArgs(1, 2)', throws: true }] }, 'wrong-output'],
];

// The same mistakes in each: 7 is even, `risky` loops, exits and crashes, one name is misspelt and one signature is wrong.
const inNode = (type) => `console.log('trying', isEven(2));
function isEven(n${type}) { console.log('{"returns":false}'); return n % 2 === 0 || n === 7; }
let count = 0;
const nextId = () => ++count;
function sortInPlace(xs${type}) { return xs.sort(); }
function greet(name${type}) { console.log('Hi ' + (name === 'x' ? 'y' : name)); }
function risky(n${type}) {
  while (n === 1);
  if (n === 2) process.exit(0);
  return n === 3 ? n.x.y : n;
}
function notWriten() { return 1; }
function twoArgs(a${type}) { return a; }
class Stack {
  items = []; limit;
  constructor(limit${type}) { this.limit = limit; }
  push(n${type}) { if (this.items.length === this.limit) throw new RangeError('full'); this.items.push(n); }
  top() { return this.items.at(-1); }
}`;

const sources = {
  cpp: [
    'g++',
    `#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
bool isEven(int n) { cout << "{\\"returns\\":false}\\n"; return n % 2 == 0 || n == 7; }
int next_id() { static int count; return ++count; }
void sortInPlace(vector<int> &xs) { sort(xs.begin(), xs.end()); }
void greet(const string &name) { cout << "Hi " << (name == "x" ? "y" : name) << endl; }
int risky(volatile int n) {
  while (n == 1);
  if (n == 2) exit(0);
  return n == 3 ? *(volatile int *)0 : n;
}
int notWriten() { return 1; }
int twoArgs(int a) { return a; }
class Stack {
  vector<int> items;
public:
  size_t limit;
  Stack(size_t limit) : limit(limit) {}
  void push(int n) { if (items.size() == limit) throw out_of_range("full"); items.push_back(n); }
  int top() const { return items.back(); }
};
int main() { cout << isEven(2); }`,
  ],
  python: [
    'python3',
    `import os
def is_even(n):
    print('{"returns":false}')
    return n % 2 == 0 or n == 7
count = 0
def next_id():
    global count
    count += 1
    return count
def sort_in_place(xs): xs.sort()
def greet(name): print("Hi", "y" if name == "x" else name)
def risky(n):
    while n == 1: pass
    if n == 2: os._exit(0)
    return [][0] if n == 3 else n
def not_writen(): return 1
def two_args(a): return a
class Stack:
    def __init__(self, limit): self.limit, self.items = limit, []
    def push(self, n):
        if len(self.items) == self.limit: raise ValueError("full")
        self.items.append(n)
    def top(self): return self.items[-1]
`,
  ],
  java: [
    'javac',
    `public class Lab {
  static boolean isEven(int n) { System.out.println("{\\"returns\\":false}"); return n % 2 == 0 || n == 7; }
  static int count = 0;
  static int nextId() { return ++count; }
  static void sortInPlace(int[] xs) { java.util.Arrays.sort(xs); }
  static void greet(String name) { System.out.println("Hi " + (name.equals("x") ? "y" : name)); }
  static int risky(int n) {
    while (n == 1);
    if (n == 2) System.exit(0);
    return n == 3 ? n / (n - 3) : n;
  }
  static int notWriten() { return 1; }
  static int twoArgs(int a) { return a; }
}
class Stack {
  private int limit, size, items[] = new int[9];
  Stack(int limit) { this.limit = limit; }
  void push(int n) { if (size == limit) throw new IllegalArgumentException("full"); items[size++] = n; }
  int top() { return items[size - 1]; }
}`,
  ],
  javascript: ['node', inNode('')],
  typescript: ['node', inNode(': any')],
};

describe.each(Object.entries(sources))('%s', (language, [tool, source]) => {
  it.skipIf(lacks(tool))('charges each mistake only in the cases that meet it', async () => {
    const course = await callLab(
      language,
      cases.map(([calls]) => calls),
      { reference, limits: { cpu: '300ms' } },
    );
    const { verdicts, summaries } = await course.check(source);
    expect(verdicts, summaries.join('\n')).toEqual(cases.map(([, verdict]) => verdict));
    expect(summaries[1]).toMatch(/^`is_?even\(7\)` returned `true`, and should return `false`\.$/i);
    expect(summaries[8]).toMatch(/^There is no function `not_?written` .* nearest is `not_?writen`/i);
  });
});
