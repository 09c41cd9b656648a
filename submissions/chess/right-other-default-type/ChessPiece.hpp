#pragma once

#include <iostream>
#include <cctype>
#include <vector>

/** What every piece has: a colour, a square, a direction, a size and a type. */
class ChessPiece {
protected:
    static constexpr int BOARD_LENGTH = 8;

    void setSize(const int& size);
    void setType(const std::string& type);

private:
    std::string color_;
    int row_;
    int column_;
    bool movingUp_;
    int piece_size_;
    std::string type_;

public:
    /** A BLACK piece that is off the board, at row -1 and column -1. */
    ChessPiece();

    /**
     * @param color Letters only, and kept in upper case. Anything else gives BLACK.
     * @param row, col If either is outside [0, BOARD_LENGTH), both become -1.
     * @param movingUp Whether the piece faces the higher rows.
     */
    ChessPiece(const std::string& color, const int& row = -1, const int& col = -1, const bool& movingUp = false,
               const int& size = 0, const std::string& type = "NONE");

    std::string getColor() const;
    int getRow() const;
    int getColumn() const;
    bool isMovingUp() const;
    int size() const;
    std::string getType() const;

    /** @return False, with the colour left as it was, unless `color` is made of letters. */
    bool setColor(const std::string& color);

    /** A value outside [0, BOARD_LENGTH) takes the piece off the board: its row and column both become -1. */
    void setRow(const int& row);
    void setColumn(const int& col);

    void setMovingUp(const bool& movingUp);

    /** Prints one line about the piece. */
    void display() const;

    // YOUR CODE HERE

    /**
     * @brief Tells if the piece moved yet
     * @return has_moved_
     */
    bool hasMoved() const;

    /**
     * @brief Sets has_moved_ to true
     */
    void flagMoved();

    /**
     * @brief Each piece decides if it can go to (target_row, target_col)
     */
    virtual bool canMove(const int& target_row, const int& target_col, const std::vector<std::vector<ChessPiece*>>& board) const = 0;

private:
    bool has_moved_; // true after the first move
};
