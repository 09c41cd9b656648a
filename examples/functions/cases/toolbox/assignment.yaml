title: A toolbox of functions
files:
  - { path: toolbox.py, optional: true }
  - { path: Toolbox.java, optional: true }
  - { path: toolbox.cpp, optional: true }
  - { path: toolbox.js, optional: true }
  - { path: toolbox.ts, optional: true }
programs:
  main:
    reference: toolbox.ts
    toolchains:
      - { when: toolbox.py, python: { sources: [toolbox.py] } }
      - { when: Toolbox.java, java: { sources: [Toolbox.java] } }
      - { when: toolbox.cpp, cpp: { sources: [toolbox.cpp], flags: [-std=c++17] } }
      - { when: toolbox.js, javascript: { sources: [toolbox.js] } }
      - { when: toolbox.ts, typescript: { sources: [toolbox.ts] } }
generators:
  meters: { inputs: generators.ts#meters, unit: call, criterion: meter }
rubric:
  - { id: squeeze, title: Squeezing text, points: 15, cases: calls/squeeze-* }
  - { id: paths, title: Paths on a grid, points: 15, cases: calls/paths-* }
  - { id: sort, title: Sorting in place, points: 15, cases: calls/sort-* }
  - { id: tally, title: Counting words, points: 15, cases: calls/tally-* }
  - { id: mean, title: The mean, points: 15, cases: calls/mean-* }
  - { id: meter, title: The parking meter, points: 25, cases: calls/meter-* }
