formatVersion: 1
students:
  late-with-global: { days: 2, by: Marker One, why: Illness }
