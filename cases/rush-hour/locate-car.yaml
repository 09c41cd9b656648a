# A case about a missing car also asks for one that is there, so that "return false;" earns nothing.
program: class
cases:
  - id: horizontal
    name: a horizontal car is at its leftmost tile
    hint: Rows and columns count from 0, border included. Stop at the first tile that you find.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      locateCar 0
      showPosition
      locateCar 6
      showPosition
      locateCar 7
      showPosition
      end

  - id: vertical
    name: a vertical car is at its topmost tile
    hint: Rows and columns count from 0, border included. Stop at the first tile that you find.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      locateCar 2
      showPosition
      locateCar 4
      showPosition
      locateCar 5
      showPosition
      end

  - id: ten-cars
    name: each car of a puzzle with ten
    hidden: true
    hint: Cars are numbered from 0 to 9, and may stand in any row or column inside the border.
    input: |
      setUp #112334# #552..4# #.006... #7.86.9# #7.8..9# #7....9#
      locateCar 0
      showPosition
      locateCar 1
      showPosition
      locateCar 2
      showPosition
      locateCar 3
      showPosition
      locateCar 4
      showPosition
      locateCar 5
      showPosition
      locateCar 6
      showPosition
      locateCar 7
      showPosition
      locateCar 8
      showPosition
      locateCar 9
      showPosition
      end

  - id: in-exit-hole
    name: a car that stands in the exit hole
    hidden: true
    hint: A car in the exit hole is still on the grid, and its position is still its leftmost tile.
    input: |
      setUp #311...# #3.....# #3....00 #5..4.2# #5664.2# #7774.2#
      locateCar 0
      showPosition
      setUp #......# #......# #00..888 #......# #......# #......#
      locateCar 8
      showPosition
      end

  - id: missing
    name: a car that is not on the grid is not found
    hint: Return false once you have looked at every tile, and not before.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      locateCar 8
      locateCar 9
      locateCar 1
      setUp #..55..# #......# #..00... #......# #......# #......#
      locateCar 3
      locateCar 5
      end

  - id: missing-changes-nothing
    name: row and col stay as they were when the car is missing
    hint: Assign to row and col only once the car is found. Do not use them as loop counters.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      locateCar 8
      showPosition
      locateCar 1
      end

  # Ours: a number outside 0 to 9 is a car that does not exist.
  - id: above-nine
    name: there is no car above 9
    weight: 0.5
    hint: Check that the number is from 0 to 9 before you turn it into a character.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      locateCar 10
      locateCar 23
      locateCar 257
      locateCar 1
      end

  - id: below-zero
    name: there is no car below 0
    hidden: true
    weight: 0.5
    hint: Adding a negative number to '0' can give a character that is on the grid but is no car.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      locateCar -1
      locateCar -2
      locateCar -13
      locateCar 1
      end
