# Every case has a solved and an unsolved puzzle, so that a constant answer earns nothing.
# Ours: car 0 touches the exit hole when it covers it.
program: class
cases:
  - id: start-and-end
    name: unsolved at the start, solved with car 0 in the exit hole
    hint: The exit hole is at row 3, column 7. It holds the character '0', which is not the number 0.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      isSolved
      setUp #311...# #3.....# #3....00 #5..4.2# #5664.2# #7774.2#
      isSolved
      end

  - id: beside-exit-hole
    name: beside the exit hole is not yet solved
    hint: Car 0 must cover column 7. Reaching column 6 is not enough.
    input: |
      setUp #..11..# #......# #....00. #......# #......# #......#
      isSolved
      setUp #..11..# #......# #.....00 #......# #......# #......#
      isSolved
      end

  - id: other-car
    name: another car in the exit hole does not solve the puzzle
    hidden: true
    hint: Ask whether the exit hole holds car 0, not whether it holds something.
    input: |
      setUp #......# #......# #00...55 #......# #......# #......#
      isSolved
      setUp #......# #......# #55...00 #......# #......# #......#
      isSolved
      end

  - id: long-car
    name: car 0 may have three tiles
    hidden: true
    hint: Look at the exit hole itself. Where car 0 starts depends on its length.
    input: |
      setUp #..11..# #......# #.000... #......# #......# #......#
      isSolved
      setUp #..11..# #......# #....000 #......# #......# #......#
      isSolved
      end
