cases:
  - { id: squeeze-runs, calls: 'squeeze("bookkeeper")' }
  - { id: squeeze-empty, calls: 'squeeze("")' }
  - { id: squeeze-apart, calls: 'squeeze("abab")', hidden: true }

  - { id: paths-one-row, calls: "paths(1, 5)" }
  - { id: paths-square, calls: "paths(3, 3)" }
  - { id: paths-wide, calls: "paths(4, 9)", hidden: true }

  - { id: sort-mixed, calls: ["xs = [3, -1, 10, 2]", "sortInPlace(xs)", xs], hint: Change the list that you are given. }
  - { id: sort-empty, calls: ["xs = []", "sortInPlace(xs)", xs] }
  - { id: sort-twins, calls: ["xs = [2, 1, 2]", "sortInPlace(xs)", xs], hidden: true }

  - { id: tally-repeats, calls: 'tally(["to", "be", "or", "not", "to", "be"])' }
  - { id: tally-none, calls: "tally([])" }
  - { id: tally-capitals, calls: 'tally(["a", "A"])', hidden: true }

  - { id: mean-whole, calls: "mean([2, 4, 9])" }
  - { id: mean-fraction, calls: "mean([1, 1, 2])", hint: A mean need not be a whole number. }
  - { id: mean-none, calls: "mean([])" }

  - { id: meter-new, calls: ["m = new Meter(60)", "m.left()"] }
  - { id: meter-adds, calls: ["m = new Meter(60)", "m.add(20)", "m.add(15)", "m.tick(5)", "m.left()"] }
  - { id: meter-refuses, calls: ["m = new Meter(60)", "m.add(50)", "m.add(11)", "m.left()"] }
  - { id: meter-full, calls: ["m = new Meter(60)", "m.add(60)", "m.left()"], hint: The limit itself is allowed. }
  - { id: meter-runs-out, calls: ["m = new Meter(60)", "m.add(5)", "m.tick(9)", "m.left()"], hidden: true }
