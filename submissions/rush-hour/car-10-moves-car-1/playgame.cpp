// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include <string>
#include "RushHour.h"
using namespace std;

// asks for one move and says what moveCar thought of it
int askMove(RushHour& puzzle) {
	int car = 0, step = 0;
	cout << "Move a car: ";
	cin >> car;
	cin >> step;
	return puzzle.moveCar(car, step);
}

int main() {
	string userGrid[6];
	cout << "Enter initial grid: ";
	for (int i = 0; i < 6; i++) {
		cin >> userGrid[i];
	}
	RushHour puzzle = RushHour(userGrid);

	do {
		puzzle.print();
		int answer = askMove(puzzle);
		while (answer != 0) {
			if (answer == 2) cout << "Hit! Try again." << endl;
			else cout << "Invalid car or step! Try again." << endl;
			answer = askMove(puzzle);
		}
	} while (not puzzle.isSolved() and puzzle.getTotalSteps() < 100);

	puzzle.print();
	if (not puzzle.isSolved()) cout << "Oops! You could not solve in 100 steps." << endl;
	else cout << "Congrats! You finished in " << puzzle.getTotalSteps() << " steps." << endl;
	return 0;
}
