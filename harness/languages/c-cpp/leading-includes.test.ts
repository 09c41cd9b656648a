import { describe, expect, it } from 'vitest';
import { leadingIncludes, worthPrecompiling } from './leading-includes.ts';

const student = (content) => ({ content, owner: 'student' });
const provided = (content) => ({ content, owner: 'provided' });
const headersOf = (source, visible = {}) => leadingIncludes(student(source), '.', visible).headers;
const guarded = (name, body) => `#ifndef ${name}\n#define ${name}\n${body}\n#endif\n`;

describe('the headers that a file begins with', () => {
  it.each([
    [
      '\ufeff// Me\r\n/* a\n#include <map>\n*/\r\n#include<iostream> // io\r\n# include <vector>',
      ['iostream', 'vector'],
    ],
    ['#include <cassert>\n#include <map>\n', ['map']],
    ['#include <map>\nusing namespace std;\n#include <set>\n', ['map']],
    ['#define _GLIBCXX_DEBUG\n#include <vector>\n', []],
    ['#if 0\n#include <vector>\n#endif\n', []],
    ['// a path \\\n#include <vector>\n', []],
    ['#include <map> // a path \\ \n#include <vector>\n', []],
    ['// what??/\n#include <vector>\n', []],
    ['/* never closed\n#include <vector>\n', []],
    ['#include <unistd.h>\n#include <vector>\n', []],
    ['#include <map> extra\n#include <vector>\n', []],
    ['#include "absent.h"\n#include <vector>\n', []],
  ])('in %j are %j', (source, expected) => {
    expect(headersOf(source)).toEqual(expected);
  });

  const source = '#include "a.h"\n#include <set>\n';
  it.each([
    ['#pragma once\n#include <map>\n', ['map', 'set']],
    [guarded('A_H', '#include <map>'), ['map', 'set']],
    // It forgets <set>, and must not be given it.
    [guarded('A_H', '#include <map>\nstd::set<int> all();'), ['map']],
    [guarded('NDEBUG', '#include <map>'), []],
    [guarded('A_H', '#include <map>\n#else\n#include <list>'), ['map']],
    ['#include "a.h"\n#include <map>\n', []],
  ])("through a student's header %j are %j", (header, expected) => {
    expect(headersOf(source, { 'a.h': student(header) })).toEqual(expected);
  });

  it('stop at a header that a copied guard empties', () => {
    const visible = { 'a.h': student(guarded('A_H', '')), 'b.h': student(guarded('A_H', '#include <map>')) };
    expect(headersOf('#include "a.h"\n#include "b.h"\n', visible)).toEqual([]);
  });

  it('go on past a header of ours only where it holds nothing but declarations', () => {
    const through = (body) => leadingIncludes(student(source), '.', { 'a.h': provided(guarded('A_H', body)) });
    expect(through('class A { int f(); };')).toEqual({ headers: ['set'], crossed: ['a.h'] });
    for (const body of ['int f();\n#define max 3', 'inline int f() { return abs(1.5); }', 'const int n = abs(1.5);']) {
      expect(through(body).headers).toEqual([]);
    }
  });

  it('are precompiled without the slight ones, and never with others', () => {
    expect(worthPrecompiling(['vector', 'cstdlib', 'iostream', 'string', 'vector'])).toEqual(['iostream', 'vector']);
    expect(worthPrecompiling(['string', 'stdio.h'])).toEqual(['string']);
  });
});
