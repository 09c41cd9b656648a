formatVersion: 1
by: Marker One
digest: c4cc94e9860b
marks:
  style: 16
patch: { deduct: 6, why: A semicolon was missing. }
