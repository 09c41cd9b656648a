formatVersion: 1
by: Marker One
marks:
  style: 12
  pairs: { points: 15, why: One slip cost both tests. }
gates:
  style: { open: true, why: One slip hid a working program. }
adjustments:
  - { id: shared-work, points: -2.5, why: As agreed at the meeting. }
comments:
  - { file: main.c, line: 7, text: This forgets the earlier numbers. }
  - { file: main.c, line: 4, use: short-name }
