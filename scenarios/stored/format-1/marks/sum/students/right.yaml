formatVersion: 1
by: Marker One
digest: c28f21c2894e
marks:
  style: 19
  extra: 3
comments:
  - { file: main.c, line: 4, text: A clear loop. }
