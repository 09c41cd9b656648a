/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include "RushHour.h"
#include <iostream>
#include <sstream>

// Shows a prompt and gives back the line that was typed
std::istringstream ask(const string& prompt)
{
    string line;
    std::cout << prompt;
    std::getline(std::cin, line);
    return std::istringstream(line);
}

// Keeps asking until one move works
void takeTurn(RushHour& puzzle)
{
    while (true)
    {
        int car = -1, step = 0;
        ask("Move a car: ") >> car >> step;
        const int code = puzzle.moveCar(car, step);
        if (code == 0)
            return;
        std::cout << (code == 1 ? "Invalid car or step!" : "Hit!") << " Try again." << std::endl;
    }
}

int main()
{
    string rows[6];
    ask("Enter initial grid: ") >> rows[0] >> rows[1] >> rows[2] >> rows[3] >> rows[4] >> rows[5];
    RushHour puzzle(rows);

    for (puzzle.print(); !puzzle.isSolved() && puzzle.getTotalSteps() < 100; puzzle.print())
        takeTurn(puzzle);

    if (puzzle.isSolved())
        std::cout << "Congrats! You finished in " << puzzle.getTotalSteps() << " steps." << std::endl;
    else
        std::cout << "Oops! You could not solve in 100 steps." << std::endl;

    std::cin.get(); // keep the window open
    return 0;
}
