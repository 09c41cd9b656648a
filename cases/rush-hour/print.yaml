program: class
hint: 'Print all eight rows, one a line, and then a line such as "Steps: 10".'
cases:
  - id: start
    name: a puzzle at the start
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      print
      end

  - id: under-way
    name: a puzzle after ten steps
    input: |
      setUp #311..2# #3....2# #300..2. #5..4..# #5664..# #7774..#
      setSteps 10
      print
      end

  - id: solved
    name: a solved puzzle prints like any other
    hidden: true
    weight: 0.5
    hint: Print the grid and the steps, and nothing more. The last message is the client program's job.
    input: |
      setUp #311...# #3.....# #3....00 #5..4.2# #5664.2# #7774.2#
      setSteps 103
      print
      end

  - id: twice
    name: printing changes nothing
    hidden: true
    weight: 0.5
    input: |
      setUp #112334# #552..4# #.006... #7.86.9# #7.8..9# #7....9#
      setSteps 1
      print
      print
      showGrid
      showSteps
      end
