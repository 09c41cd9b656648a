// What driver.cpp needs from the class under test. Only the small *-subject.cpp files include a student's headers, so
// driver.cpp is compiled once for a whole class of students. They make no string from a literal and destroy none, since
// the library's code for that would double their time to compile.
#pragma once

#include <new>
#include <string>
#include <type_traits>
#include <vector>

class ChessPiece;

namespace driver {

using Board = std::vector<std::vector<ChessPiece*>>;

struct Arguments {
    std::string color;
    int row, col;
    bool movingUp;
};

/** Those functions that a program does not test are null. */
struct Subject {
    const char* name;
    /** Without arguments, it uses the default constructor. */
    ChessPiece* (*make)(const Arguments*);
    void (*describe)(const ChessPiece*);
    ChessPiece* (*makeBlocker)(const Arguments&);
    bool (*canMove)(const ChessPiece*, int row, int col, const Board&);
    bool (*hasMoved)(ChessPiece*);
    void (*flagMoved)(ChessPiece*);
};

extern const Subject subject;

const std::string& blockerType();

/** It is never freed: ChessPiece has no virtual destructor, and a run is short. */
void* junkMemory(std::size_t size);

void showFacts(const std::string& color, int row, int col, bool movingUp, int size, const std::string& type);

template <class Piece> ChessPiece* make(const Arguments* given) {
    void* memory = junkMemory(sizeof(Piece));
    // `Piece()` could fill the memory with zeros first.
    return given ? new (memory) Piece(given->color, given->row, given->col, given->movingUp) : new (memory) Piece;
}

template <class Base> void describe(const Base* piece) {
    showFacts(*new std::string(piece->getColor()), piece->getRow(), piece->getColumn(), piece->isMovingUp(),
              piece->size(), *new std::string(piece->getType()));
}

} // namespace driver
