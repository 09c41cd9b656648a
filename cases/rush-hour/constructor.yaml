program: class
cases:
  - id: rows
    name: rows 1 to 6 come from the array
    hint: g[0] belongs in grid[1], and g[5] in grid[6].
    input: |
      construct #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      showRow 1
      showRow 2
      showRow 3
      showRow 4
      showRow 5
      showRow 6
      end

  - id: other-rows
    name: the rows of another puzzle
    hidden: true
    weight: 0.5
    hint: Copy whatever g holds. Any of the digits 0 to 9 may be there.
    input: |
      construct #112334# #552..4# #.006... #7.86.9# #7.8..9# #7....9#
      showRow 1
      showRow 2
      showRow 3
      showRow 4
      showRow 5
      showRow 6
      end

  - id: borders
    name: rows 0 and 7 are all border
    hint: These two rows are not in g. Set each to eight '#' characters yourself.
    input: |
      construct #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      showRow 0
      showRow 7
      end

  - id: no-steps-yet
    name: totalSteps starts at 0
    weight: 1.5
    hint: An int member holds junk until you assign to it. Writing "int totalSteps = 0;" makes a new variable instead.
    input: |
      construct #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      showSteps
      end
