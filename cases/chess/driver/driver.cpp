// Tests one class, one command a line. reference/chess/driver.ts prints what a right class would.
//
//   sweep SQUARES POSITION   asks canMove about those squares, and draws its answers. SQUARES is board (all but the
//                            piece's own), own-square, neighbours, straights, diagonals, or ring (just off the board)
//   ask ROW,COL POSITION     asks canMove about one square, which may be anywhere
//   survey POSITION          sweeps the board, and says only whether the answers vary
//   construct [PIECE]        calls a constructor. The pieces made are numbered from 1
//   describe N               calls the accessors of that piece
//   hasMoved N, flagMoved N  each calls that function
//   end                      the last command
//
// A PIECE is a colour, a square and perhaps `up`: WHITE 3,4 up. A POSITION is the piece under test, then any others.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <unistd.h>
#include "subject.hpp"

namespace driver {
namespace {

const int length = 8;

// The real stdout. What a student's code prints is thrown away: only what it returns is graded.
FILE* out;

void setUp() {
    out = fdopen(dup(STDOUT_FILENO), "w");
    if (!out || !std::freopen("/dev/null", "w", stdout)) std::abort();
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->rdbuf(nullptr);
}

const char* inWords(bool value) { return value ? "true" : "false"; }

bool isOnBoard(int row, int col) { return row >= 0 && row < length && col >= 0 && col < length; }

std::vector<Arguments> readPieces(std::istream& line) {
    std::vector<Arguments> pieces;
    for (std::string word; line >> word;) {
        if (word == "up" && !pieces.empty()) {
            pieces.back().movingUp = true;
            continue;
        }
        Arguments piece = {word, 0, 0, false};
        char comma;
        line >> piece.row >> comma >> piece.col;
        pieces.push_back(piece);
    }
    return pieces;
}

/** The picture is drawn from the command, so that it is true whatever the student's accessors return. */
struct Position {
    Arguments own;
    Board board = Board(length, std::vector<ChessPiece*>(length, nullptr));
    char symbols[length][length] = {};
    ChessPiece* piece;

    explicit Position(std::istream& line) {
        const std::vector<Arguments> pieces = readPieces(line);
        own = pieces.at(0);
        piece = subject.make(&own);
        for (const Arguments& each : pieces) {
            const bool isOwn = &each == &pieces[0];
            board.at(each.row).at(each.col) = isOwn ? piece : subject.makeBlocker(each);
            symbols[each.row][each.col] = isOwn ? subject.name[0] : each.color == own.color ? 'F' : 'E';
        }
    }

    bool allows(int row, int col) const { return subject.canMove(piece, row, col, board); }

    bool isAmong(const std::string& squares, int row, int col) const {
        if (!isOnBoard(row, col)) return squares == "ring";
        const int rows = std::abs(row - own.row), cols = std::abs(col - own.col);
        if (rows == 0 && cols == 0) return squares == "own-square";
        if (squares == "neighbours") return rows <= 1 && cols <= 1;
        if (squares == "straights") return rows == 0 || cols == 0;
        if (squares == "diagonals") return rows == cols;
        return squares == "board";
    }
};

std::string cellOf(const Position& position, const std::string& squares, int row, int col) {
    const char symbol = isOnBoard(row, col) ? position.symbols[row][col] : 0;
    const char answer = !position.isAmong(squares, row, col) ? ' ' : position.allows(row, col) ? '*' : '.';
    if (symbol) return {' ', answer, symbol};
    return {' ', ' ', answer};
}

void sweep(const std::string& squares, const Position& position) {
    const int margin = squares == "ring" ? 1 : 0;
    std::fprintf(out, "%c %s, F friend, E enemy\n* allowed, . refused\n    ", subject.name[0], subject.name);
    for (int col = -margin; col < length + margin; col++) std::fprintf(out, "%3d", col);
    std::fputc('\n', out);
    for (int row = -margin; row < length + margin; row++) {
        std::fprintf(out, "%2d |", row);
        std::string unwritten;
        for (int col = -margin; col < length + margin; col++) {
            // A look outside the board is a crash. The drawing then stops just before the square that caused it.
            if (!isOnBoard(row, col)) std::fflush(out);
            unwritten += cellOf(position, squares, row, col);
            if (unwritten.back() == ' ') continue;
            std::fputs(unwritten.c_str(), out);
            unwritten.clear();
        }
        std::fputc('\n', out);
    }
}

void survey(const Position& position) {
    int allowed = 0;
    for (int row = 0; row < length; row++) {
        for (int col = 0; col < length; col++) {
            if (position.isAmong("board", row, col) && position.allows(row, col)) allowed++;
        }
    }
    const char* amount = allowed == 0 ? "no" : allowed == length * length - 1 ? "all" : "some";
    std::fprintf(out, "canMove allows %s squares\n", amount);
}

void construct(const std::vector<Arguments>& given, std::vector<ChessPiece*>& made) {
    made.push_back(subject.make(given.empty() ? nullptr : &given[0]));
    std::fprintf(out, "Piece %zu is %s(", made.size(), subject.name);
    for (const Arguments& each : given) {
        std::fprintf(out, "\"%s\", %d, %d, %s", each.color.c_str(), each.row, each.col, inWords(each.movingUp));
    }
    std::fputs(")\n", out);
}

/** The reference has refused any command that is ill-formed, or that this subject lacks. */
bool obey(const std::string& command, std::istream& line, std::vector<ChessPiece*>& made) {
    std::string squares;
    int row, col, number;
    char comma;
    if (command == "sweep" && line >> squares) {
        sweep(squares, Position(line));
    } else if (command == "ask" && line >> row >> comma >> col) {
        std::fprintf(out, "canMove(%d, %d, board) returned %s\n", row, col, inWords(Position(line).allows(row, col)));
    } else if (command == "survey") {
        survey(Position(line));
    } else if (command == "construct") {
        construct(readPieces(line), made);
    } else if (command == "describe" && line >> number) {
        subject.describe(made.at(number - 1));
    } else if (command == "hasMoved" && line >> number) {
        std::fprintf(out, "Piece %d: hasMoved() returned %s\n", number, inWords(subject.hasMoved(made.at(number - 1))));
    } else if (command == "flagMoved" && line >> number) {
        subject.flagMoved(made.at(number - 1));
        std::fprintf(out, "Piece %d: flagMoved() has run\n", number);
    } else {
        return false;
    }
    return true;
}

} // namespace

const std::string& blockerType() {
    static const std::string type = "PAWN";
    return type;
}

// The junk is bytes of 1, which every compiler reads as true. So a flag left uninitialised is never false by luck.
void* junkMemory(std::size_t size) {
    void* memory = ::operator new(size);
    // Volatile, because an optimiser may drop ordinary stores made just before an object's life begins.
    for (std::size_t index = 0; index < size; index++) static_cast<volatile unsigned char*>(memory)[index] = 1;
    return memory;
}

void showFacts(const std::string& color, int row, int col, bool movingUp, int size, const std::string& type) {
    std::fprintf(out, "getColor() returned %s\n", color.c_str());
    std::fprintf(out, "getRow() returned %d\ngetColumn() returned %d\n", row, col);
    std::fprintf(out, "isMovingUp() returned %s\n", inWords(movingUp));
    // The specification gives a plain ChessPiece no size or type.
    if (subject.name == std::string("ChessPiece")) return;
    std::fprintf(out, "size() returned %d\ngetType() returned %s\n", size, type.c_str());
}

} // namespace driver

int main() {
    driver::setUp();
    std::vector<ChessPiece*> made;
    for (std::string text; std::getline(std::cin, text); std::fflush(driver::out)) {
        std::istringstream line(text);
        std::string command;
        if (!(line >> command)) continue;
        if (command == "end") {
            std::fputs("End of the test\n", driver::out);
            return 0;
        }
        if (!driver::obey(command, line, made)) break;
    }
    std::fputs("The test lost its place in its commands. Does the class read from cin?\n", driver::out);
    return 1;
}
