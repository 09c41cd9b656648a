title: Count
files: [main.c]
programs:
  main: { c: { sources: [main.c] }, reference: count.ts }
rubric:
  - { id: words, points: 100, cases: words/* }
