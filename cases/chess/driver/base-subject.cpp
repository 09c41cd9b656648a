#include <iostream>
#include <cctype>
#include <vector>
#include "pieces/ChessPiece.hpp"
#include "subject.hpp"

namespace driver {

// A ChessPiece that can be made, whatever its canMove looks like and before it has one: hasMoved and flagMoved are
// graded apart from it.
template <class Result, class... Parameters> struct Concrete : ChessPiece {
    using ChessPiece::ChessPiece;
    Result canMove(Parameters...) { return Result(); }
    Result canMove(Parameters...) const { return Result(); }
};
template <class R, class... P> Concrete<R, P...> concreteWith(R (ChessPiece::*)(P...));
template <class R, class... P> Concrete<R, P...> concreteWith(R (ChessPiece::*)(P...) const);
template <class Base> auto concrete(int) -> decltype(concreteWith(&Base::canMove));
template <class Base> Concrete<bool, const int&, const int&, const Board&> concrete(...);

const Subject subject = {
    "ChessPiece",
    make<decltype(concrete<ChessPiece>(0))>,
    describe<ChessPiece>,
    nullptr,
    nullptr,
    [](ChessPiece* piece) -> bool { return piece->hasMoved(); },
    [](ChessPiece* piece) { piece->flagMoved(); },
};

} // namespace driver
