#include <iostream>
#include <cctype>
#include <vector>
#include "pieces/King.hpp"
#include "piece-subject.hpp"

static_assert(!std::is_abstract<King>::value,
              "King.hpp must declare canMove with exactly the parameters and the `const` that it has in ChessPiece.hpp");

const driver::Subject driver::subject = driver::pieceSubject<King>("King");
