// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include <iostream>
#include <string>
#include "RushHour.h"
using namespace std;

// change the number into a char
char toChar(int number) {
	string text = to_string(number);
	return text[0];
}

RushHour::RushHour(const string g[]) {
	for (int i = 0; i < 8; i++) {
		if (i == 0 or i == 7) {
			grid[i] = "########";
		}
		else {
			grid[i] = g[i - 1];
		}
	}
	totalSteps = 0;
}

bool RushHour::locateCar(int car, int& row, int& col) {
	// search backwards, so the last match is the top left tile
	bool seen = false;
	for (int i = 7; i >= 0; i--) {
		for (int j = 7; j >= 0; j--) {
			if (grid[i][j] == toChar(car)) {
				row = i;
				col = j;
				seen = true;
			}
		}
	}
	return seen;
}

int RushHour::moveCar(int car, int step) {
	int i = 0, j = 0;
	if (not locateCar(car, i, j) or step == 0) {
		return 1;
	}
	char symbol = toChar(car);
	bool horizontal = grid[i][j + 1] == symbol;
	int carSize = 0;
	for (int k = 0; k < 8; k++) {
		for (char tile : grid[k]) {
			if (tile == symbol) carSize++;
		}
	}
	// the stretch of road that the move uses
	int start = horizontal ? j : i;
	int low = step < 0 ? start + step : start;
	int high = step < 0 ? start + carSize - 1 : start + carSize - 1 + step;
	if (low < 1 or high > 7) {
		return 2;
	}
	for (int k = low; k <= high; k++) {
		char tile = horizontal ? grid[i][k] : grid[k][j];
		if (tile != '.' and tile != symbol) {
			return 2;
		}
	}
	for (int k = low; k <= high; k++) {
		char tile = (k >= start + step and k < start + step + carSize) ? symbol : '.';
		if (horizontal) grid[i][k] = tile;
		else grid[k][j] = tile;
	}
	totalSteps += high - low + 1 - carSize;
	return 0;
}

bool RushHour::isSolved() {
	return grid[3][7] == toChar(0);
}

int RushHour::getTotalSteps() {
	return totalSteps;
}

void RushHour::print() {
	for (string line : grid) {
		cout << line << endl;
	}
	cout << "Steps: " + to_string(totalSteps) << endl;
}
