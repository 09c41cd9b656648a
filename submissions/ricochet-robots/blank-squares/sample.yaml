about: Plays rightly, but leaves the empty squares blank, so its boards cannot be read.
# The drawing is wrong for certain. Every case that needs the robots read off it waits for staff, and so does style.
score: 7
criteria: { introduction: 2, board: 0 }
