#include <iostream>
#include <cctype>
#include <vector>
#include "pieces/Bishop.hpp"
#include "piece-subject.hpp"

static_assert(!std::is_abstract<Bishop>::value,
              "Bishop.hpp must declare canMove with exactly the parameters and the `const` that it has in ChessPiece.hpp");

const driver::Subject driver::subject = driver::pieceSubject<Bishop>("Bishop");
