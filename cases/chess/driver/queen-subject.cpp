#include <iostream>
#include <cctype>
#include <vector>
#include "pieces/Queen.hpp"
#include "piece-subject.hpp"

static_assert(!std::is_abstract<Queen>::value,
              "Queen.hpp must declare canMove with exactly the parameters and the `const` that it has in ChessPiece.hpp");

const driver::Subject driver::subject = driver::pieceSubject<Queen>("Queen");
