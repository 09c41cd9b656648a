about: Right, but with a second King.cpp in a backup folder.
# Refused, though the two are alike.
score: 0
