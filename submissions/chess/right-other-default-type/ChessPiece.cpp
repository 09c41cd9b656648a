#include "ChessPiece.hpp"

ChessPiece::ChessPiece()
    : color_("BLACK"), row_(-1), column_(-1), movingUp_(false), piece_size_(0), type_(""), has_moved_(false) {}

ChessPiece::ChessPiece(const std::string& color, const int& row, const int& col, const bool& movingUp,
                       const int& size, const std::string& type)
    : color_("BLACK"), row_(-1), column_(-1), movingUp_(movingUp), piece_size_(size), type_(type), has_moved_(false) {
    setColor(color);
    if (row >= 0 && row < BOARD_LENGTH && col >= 0 && col < BOARD_LENGTH) {
        row_ = row;
        column_ = col;
    }
}

std::string ChessPiece::getColor() const { return color_; }
int ChessPiece::getRow() const { return row_; }
int ChessPiece::getColumn() const { return column_; }
bool ChessPiece::isMovingUp() const { return movingUp_; }
int ChessPiece::size() const { return piece_size_; }
std::string ChessPiece::getType() const { return type_; }

bool ChessPiece::setColor(const std::string& color) {
    std::string upper;
    for (const unsigned char letter : color) {
        if (!std::isalpha(letter)) return false;
        upper += static_cast<char>(std::toupper(letter));
    }
    if (upper.empty()) return false;
    color_ = upper;
    return true;
}

void ChessPiece::setRow(const int& row) {
    if (row >= 0 && row < BOARD_LENGTH) row_ = row;
    else row_ = column_ = -1;
}

void ChessPiece::setColumn(const int& col) {
    if (col >= 0 && col < BOARD_LENGTH) column_ = col;
    else row_ = column_ = -1;
}

void ChessPiece::setMovingUp(const bool& movingUp) { movingUp_ = movingUp; }
void ChessPiece::setSize(const int& size) { piece_size_ = size; }
void ChessPiece::setType(const std::string& type) { type_ = type; }

void ChessPiece::display() const {
    std::cout << color_ << ' ' << type_;
    if (row_ == -1 || column_ == -1) std::cout << ", off the board\n";
    else std::cout << " at (" << row_ << ", " << column_ << "), moving " << (movingUp_ ? "up" : "down") << '\n';
}

// YOUR CODE HERE

bool ChessPiece::hasMoved() const {
    return has_moved_;
}

void ChessPiece::flagMoved() {
    has_moved_ = true;
}
