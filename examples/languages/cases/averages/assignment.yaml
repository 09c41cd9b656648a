title: Averages
files:
  - { path: main.c, optional: true }
  - { path: main.py, optional: true }
  - { path: main.js, optional: true }
  - "*.java"
programs:
  main:
    reference: main.ts
    toolchains:
      - { when: main.c, c: { sources: [main.c] } }
      - { when: main.py, run: python3 main.py }
      - { when: main.js, run: node main.js }
      - when: "*.java"
        build: javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 *.java
        run: java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx128m Main
rubric:
  - { id: averages, title: The average is right, points: 100, cases: basic/* }
