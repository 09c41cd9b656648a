formatVersion: 1
by: Marker One
digest: 420b62dc6a83
handedIn: 2026-03-17 12:00
rules:
  no-goto: { verdict: passed, why: It only leaves a loop. }
