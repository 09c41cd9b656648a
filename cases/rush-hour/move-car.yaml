# So that a mistake is charged once, a case looks at the grid, or at totalSteps, only when it is about that.
# A case about a refused move also makes a valid one, so that "return 1;" or "return 2;" earns nothing.
program: class
cases:
  # Valid moves

  - id: right
    name: a positive step moves a horizontal car right
    hint: Empty the tile that the car leaves, fill the one that it enters, and return 0.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 1
      showGrid
      end

  - id: left
    name: a negative step moves a horizontal car left
    hint: Empty the tile that the car leaves, fill the one that it enters, and return 0.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 -1
      showGrid
      end

  - id: down
    name: a positive step moves a vertical car down
    hint: A car is vertical when the tile below its position holds the same digit.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 2 1
      showGrid
      end

  - id: up
    name: a negative step moves a vertical car up
    hint: A car is vertical when the tile below its position holds the same digit.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 2 -1
      showGrid
      end

  - id: long-horizontal
    name: a horizontal car of three tiles moves as a whole
    hint: A car has two tiles or three. Count them before you move it.
    input: |
      setUp #333...# #......# #.00.... #......# #......# #......#
      moveCar 3 2
      showGrid
      moveCar 3 -1
      showGrid
      end

  - id: long-vertical
    name: a vertical car of three tiles moves as a whole
    hidden: true
    hint: A car has two tiles or three. Count them before you move it.
    input: |
      setUp #....4.# #....4.# #.00.4.. #......# #......# #......#
      moveCar 4 2
      showGrid
      moveCar 4 -1
      showGrid
      end

  - id: several-tiles
    name: a car can move further than its own length
    hint: Empty all the car's old tiles first, then fill its new ones. The tiles that it passes stay empty.
    input: |
      setUp #11....# #......# #..00... #......# #......# #....33#
      moveCar 1 3
      moveCar 3 -3
      showGrid
      setUp #2.....# #2.....# #..00... #......# #.....4# #.....4#
      moveCar 2 3
      moveCar 4 -3
      showGrid
      end

  - id: exact-fit
    name: a car may stop right beside the border or another car
    hint: Check the tiles that the car enters, and not the one after them.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 2
      moveCar 1 -4
      moveCar 2 2
      showGrid
      moveCar 2 -3
      moveCar 0 -1
      showGrid
      moveCar 1 4
      moveCar 2 -1
      showGrid
      end

  - id: crowded
    name: only the chosen car moves in a crowded puzzle
    hidden: true
    weight: 0.5
    hint: Tell a car's direction and length from its own digit, not from whether the next tile is taken.
    input: |
      setUp #112334# #552..4# #.006... #7.86.9# #7.8..9# #7....9#
      moveCar 9 -1
      moveCar 8 1
      moveCar 7 -1
      moveCar 6 -1
      showGrid
      moveCar 9 1
      moveCar 4 1
      moveCar 3 1
      moveCar 7 1
      moveCar 0 -1
      showGrid
      end

  - id: generated
    name: valid moves in a generated puzzle
    hidden: true
    weight: 0.125
    hint: Empty all the car's old tiles first, then fill its new ones.
    generate: { generator: legal-moves, count: 4, seed: UKvCUijR0H5T }

  # Counting steps

  - id: counts-tiles
    name: each tile moved is one step
    hint: A move of two tiles adds 2 to what totalSteps already holds.
    input: |
      setUp #11....# #......# #2.00... #2.....# #......# #......#
      moveCar 1 3
      showSteps
      moveCar 2 1
      showSteps
      moveCar 0 2
      showSteps
      end

  - id: counts-backwards
    name: moving left or up adds steps too
    hint: A step of -1 adds 1 to totalSteps.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 -1
      showSteps
      moveCar 2 -1
      showSteps
      end

  - id: no-step-limit
    name: the class has no limit on steps
    hidden: true
    weight: 0.5
    hint: Ending the game is the client program's job. moveCar goes on moving and counting.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      setSteps 99
      moveCar 1 1
      moveCar 2 1
      moveCar 0 1
      showSteps
      end

  # Returning 1

  - id: missing-car
    name: a car that is not on the grid gives 1
    hint: See what locateCar returns before you use row and col, and before you look at the step.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 8 1
      moveCar 3 -1
      moveCar 9 7
      moveCar 1 1
      end

  - id: zero-step
    name: a step of 0 gives 1
    hint: A step of 0 is never valid, whether or not the car has room.
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      moveCar 1 0
      moveCar 2 0
      moveCar 0 0
      moveCar 1 1
      end

  # Ours: a number outside 0 to 9 is a car that does not exist.
  - id: above-nine
    name: a car number above 9 gives 1
    weight: 0.5
    hint: Car 10 is not car 1. Check that the number is from 0 to 9 before you turn it into a character.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 10 1
      moveCar 23 1
      moveCar 257 -1
      moveCar 1 1
      end

  - id: below-zero
    name: a negative car number gives 1
    hidden: true
    weight: 0.5
    hint: Adding a negative number to '0' can give a character that is on the grid but is no car.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar -1 1
      moveCar -2 1
      moveCar -13 1
      moveCar 1 1
      end

  # Returning 2

  - id: hits-car
    name: running into another car gives 2
    hint: Moving right or down, the car's leading end is its last tile. Moving left or up, it is its first.
    input: |
      setUp #3.11.4# #3....4# #00..... #.7....# #.7....# #55.666#
      moveCar 1 2
      moveCar 6 -2
      moveCar 3 1
      moveCar 7 -1
      moveCar 0 1
      setUp #111.2.# #....2.# #00...3. #.....3# #.....3# #....44#
      moveCar 1 2
      moveCar 3 1
      moveCar 2 4
      end

  - id: hits-border
    name: running into the border gives 2
    hint: Rows 0 and 7 and columns 0 and 7 are border, but for the exit hole in row 3.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 3
      moveCar 2 3
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 -3
      moveCar 2 -3
      setUp #11...2# #.....2# #.00.... #......# #3.....# #3...44#
      moveCar 1 -1
      moveCar 2 -1
      moveCar 3 1
      moveCar 4 1
      moveCar 0 1
      end

  - id: huge-step
    name: a step far wider than the grid gives 2
    weight: 0.5
    hint: Never read a column outside 0 to 7. Walk one tile at a time and stop at the first obstacle or the edge.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 100
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 -100
      moveCar 0 100
      moveCar 2 1
      end

  - id: huge-step-vertical
    name: a step far taller than the grid gives 2
    hidden: true
    weight: 0.5
    hint: Never read a row outside 0 to 7. Walk one tile at a time and stop at the first obstacle.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 2 100
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 2 -1000000
      moveCar 1 1
      end

  - id: refused-keeps-grid
    name: a refused move leaves the grid as it was
    hint: Check the whole way before you change anything. A car does not go part of the way.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 1 3
      moveCar 2 3
      showGrid
      moveCar 0 -2
      moveCar 2 -3
      showGrid
      moveCar 1 1
      end

  - id: refused-keeps-steps
    name: a refused move costs no steps
    hidden: true
    hint: Add to totalSteps only once you know that the move is valid.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      setSteps 7
      moveCar 1 3
      moveCar 2 3
      moveCar 0 -2
      moveCar 8 2
      showSteps
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 2 -3
      showSteps
      moveCar 1 1
      end

  # The exit hole

  - id: into-exit-hole
    name: car 0 can enter the exit hole
    hint: The exit hole, at row 3 and column 7, is an empty tile like any other.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 0 3
      showGrid
      end

  # Ours: any car may enter the exit hole, and leave it again.
  - id: other-car-in-exit-hole
    name: any car can enter the exit hole and leave it again
    hidden: true
    weight: 0.5
    hint: The exit hole is open to every car in its row, and is a '.' again once the car has left.
    input: |
      setUp #......# #......# #00.55.. #......# #......# #......#
      moveCar 5 2
      showGrid
      moveCar 5 -1
      showGrid
      setUp #......# #......# #00.888. #......# #......# #......#
      moveCar 8 1
      showGrid
      moveCar 8 -1
      showGrid
      end

  - id: beyond-exit-hole
    name: going beyond the exit hole gives 2
    hint: No '#' stops a car in row 3, so check the column yourself. The last one is 7.
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      moveCar 0 4
      setUp #..11..# #......# #.....00 #......# #......# #......#
      moveCar 0 1
      moveCar 1 1
      end

  # Never through another car. These have a criterion of their own, which is all or nothing, so each sets no other trap.

  - id: no-jumping
    name: a car cannot jump over another
    hint: Check every tile on the way, not only those where the car would stop.
    input: |
      setUp #11.2..# #...2..# #00..... #......# #......# #......#
      moveCar 1 4
      moveCar 0 1
      end

  - id: no-jumping-any-way
    name: a car cannot jump in any direction
    hidden: true
    hint: Check every tile on the way, in each of the four directions.
    input: |
      setUp #..2.11# #..2...# #00..... #......# #......# #......#
      moveCar 1 -4
      setUp #3.....# #3.....# #00..... #......# #.4....# #.4....#
      moveCar 3 3
      moveCar 4 -4
      moveCar 0 1
      setUp #......# #...5..# #0005... #......# #......# #......#
      moveCar 0 4
      end

  - id: no-jumping-right
    name: a car going right cannot drive through one that it touches
    hint: Check every tile on the way, starting with the one right after its last tile.
    input: |
      setUp #112...# #..2...# #00..... #......# #......# #......#
      moveCar 1 1
      setUp #112...# #..2...# #00..... #......# #......# #......#
      moveCar 1 2
      setUp #112...# #..2...# #00..... #......# #......# #......#
      moveCar 1 3
      setUp #112...# #..2...# #00..... #......# #......# #......#
      moveCar 0 1
      end

  - id: no-jumping-left
    name: a car going left cannot drive through one that it touches
    hint: Check every tile on the way, starting with the one right before its first tile.
    input: |
      setUp #...211# #...2..# #00..... #......# #......# #......#
      moveCar 1 -1
      setUp #...211# #...2..# #00..... #......# #......# #......#
      moveCar 1 -2
      setUp #...211# #...2..# #00..... #......# #......# #......#
      moveCar 1 -3
      setUp #...211# #...2..# #00..... #......# #......# #......#
      moveCar 0 1
      end

  - id: no-jumping-down
    name: a car going down cannot drive through one that it touches
    hint: Check every tile on the way, starting with the one right below its last tile.
    input: |
      setUp #....1.# #....1.# #00.22.. #......# #......# #......#
      moveCar 1 1
      setUp #....1.# #....1.# #00.22.. #......# #......# #......#
      moveCar 1 2
      setUp #....1.# #....1.# #00.22.. #......# #......# #......#
      moveCar 1 3
      setUp #....1.# #....1.# #00.22.. #......# #......# #......#
      moveCar 0 1
      end

  - id: no-jumping-up
    name: a car going up cannot drive through one that it touches
    hint: Check every tile on the way, starting with the one right above its first tile.
    input: |
      setUp #......# #......# #00..... #...22.# #....1.# #....1.#
      moveCar 1 -1
      setUp #......# #......# #00..... #...22.# #....1.# #....1.#
      moveCar 1 -2
      setUp #......# #......# #00..... #...22.# #....1.# #....1.#
      moveCar 1 -3
      setUp #......# #......# #00..... #...22.# #....1.# #....1.#
      moveCar 0 1
      end
