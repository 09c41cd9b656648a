CXX = g++
CXXFLAGS = -std=c++17 -g -Wall -O2

PROG = main
PIECES = ChessPiece Pawn Rook Knight Bishop Queen King
OBJS = main.o ChessBoard.o $(PIECES:%=pieces/%.o)

$(PROG): $(OBJS)
	$(CXX) $(CXXFLAGS) -o $@ $(OBJS)

$(OBJS): $(wildcard *.hpp pieces/*.hpp)

clean:
	rm -f $(PROG) $(OBJS)

rebuild:
	$(MAKE) clean
	$(MAKE) $(PROG)

.PHONY: clean rebuild
