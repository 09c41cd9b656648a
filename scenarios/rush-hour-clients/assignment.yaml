# Laid over cases/rush-hour/, whose cases and transcripts for the client it uses as they are.
title: Rush Hour
files: ["*.py", "*.java", "*.ts"]
limits: { cpu: 1s, wall: 3s }
programs:
  client: &game
    reference: game.ts
    exit: any
    toolchains:
      - { when: "*.py", python: { sources: ["*.py"] } }
      - { when: "*.java", java: { sources: ["*.java"] } }
      - { when: "*.ts", typescript: { sources: ["*.ts"] } }
  game: *game
rubric:
  - { id: exact, points: 100, cases: [client/*, format/*] }
