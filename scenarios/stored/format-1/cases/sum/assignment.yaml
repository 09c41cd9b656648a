formatVersion: 1
title: Sum
files: [main.c]
deadline: { due: 2026-03-14 23:59, late: { points: 5, days: 3 } }
programs:
  main: { c: { sources: [main.c] }, reference: sum.ts }
generators:
  sums: { inputs: generators.ts#sums, unit: number }
rules:
  - { id: no-globals, noGlobals: true }
  - { id: no-goto, forbid: goto, deduct: 4 }
rubric:
  - { id: totals, title: Totals, points: 50, cases: [totals/*, random/*] }
  - { id: pairs, title: Older tests, points: 20, cases: pairs/* }
  - { id: source, title: No globals, points: 10, rules: no-globals }
  - { id: style, title: Style, points: 20, manual: true, needs: { criteria: [totals], percent: 60 } }
  - { id: extra, title: Extra, points: 5, manual: true, bonus: true }
