cases:
  - { id: sum, generate: { generator: sums, count: 2, seed: 1 } }
