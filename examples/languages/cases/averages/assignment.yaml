title: Averages
files:
  - { path: main.c, optional: true }
  - { path: main.py, optional: true }
  - { path: main.js, optional: true }
  - { path: main.ts, optional: true }
  - "*.java"
programs:
  main:
    reference: main.ts
    toolchains:
      - { when: main.c, c: { sources: [main.c] } }
      - { when: main.py, python: { sources: [main.py] } }
      - { when: main.js, javascript: { sources: [main.js] } }
      - { when: main.ts, typescript: { sources: [main.ts] } }
      - { when: "*.java", java: { sources: ["*.java"] } }
rubric:
  - { id: averages, title: The average is right, points: 100, cases: basic/* }
