# A weight of 1 is half a point.
files: { board.txt: { file: starter/board.txt } }
compare: { view: judging/views.ts#pieces }
hint: Keep the letters apart from the robots, so that a robot hides a letter and does not overwrite it.
cases:
  - id: hides-the-letter
    name: robot 4 shows in place of M
    hint: A letter is no obstacle. Any robot may stop on the goal, and is then drawn there.
    input: [d, 1l, 1u, 1l, 1d, 1r, 1d, 4l, 4d]

  - id: stays-on-the-letter
    name: robot 1 stays on a selected letter while another robot moves
    weight: 2
    hint: &stays Put the letter back only when the robot that stands on it leaves, and not after every move.
    input: [s, 3 O, 1l, 2l]

  - id: letter-returns
    name: M comes back when robot 4 leaves
    weight: 2
    needs: hides-the-letter # A robot that never got there would pass this.
    input: [d, 1l, 1u, 1l, 1d, 1r, 1d, 4l, 4d, 4u]

  - id: selected-letter
    name: a selected letter comes back when a robot leaves
    hint: The letter that comes back is the goal's, which is not always M.
    input: [s, 2 O, 1l, 1u]

  - id: crossing
    name: the letter stays when a robot slides across it
    weight: 0.5
    files: { board.txt: { file: boards/open-goal.txt } }
    input: [d, 1l, 1d]

  - id: hides-on-other-file
    name: a robot hides the letter on another board
    weight: 0.5
    hidden: true
    files: &hidden { board.txt: { file: boards/hidden-a.txt } }
    input: [d, 4d, 4r]

  - id: stays-on-other-file
    name: a robot stays on the letter of another board while another robot moves
    weight: 2
    hidden: true
    hint: *stays
    files: *hidden
    input: [d, 4d, 4r, 2l]

  - id: returns-on-other-file
    name: the letter comes back on another board
    hidden: true
    needs: hides-on-other-file
    files: *hidden
    input: [d, 4d, 4r, 4u]
