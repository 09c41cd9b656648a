/*
 * RushHour.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "RushHour.h"

/* Builds the grid from its six inner rows. */
RushHour::RushHour(const string g[])
{
	int i;
	for (i = 0; i < 8; i++)
		grid[i] = (i == 0 || i == 7) ? "########" : g[i - 1];
	totalSteps = 0;
}

/* Finds the top or left end of a car. */
bool RushHour::locateCar(int car, int &row, int &col)
{
	if ((unsigned)car > 9) /* also catches negatives */
		return false;
	for (int i = 1; i <= 6; i++) {
		const char *s = grid[i].c_str();
		const char *p = strchr(s, '0' + car);
		if (p != NULL) {
			row = i;
			col = (int)(p - s);
			return true;
		}
	}
	return false;
}

/* Copies the car's lane into a buffer, moves it there, and copies it back. */
int RushHour::moveCar(int car, int step)
{
	int r, c, i;
	char lane[8];
	if (step == 0 || !locateCar(car, r, c))
		return 1;

	char ch = grid[r][c];
	int vert = grid[r + 1][c] == ch;
	for (i = 0; i < 8; i++)
		lane[i] = vert ? grid[i][c] : grid[r][i];

	int from = vert ? r : c, len = 0;
	for (i = 0; i < 8; i++)
		if (lane[i] == ch) {
			lane[i] = '.';
			len++;
		}

	if (step < -from || step > 8 - len - from) /* from + step could overflow */
		return 2;
	int to = from + step;
	for (i = (to < from ? to : from); i < (to < from ? from : to) + len; i++)
		if (lane[i] != '.')
			return 2;

	memset(lane + to, ch, len);
	for (i = 0; i < 8; i++)
		(vert ? grid[i][c] : grid[r][i]) = lane[i];
	totalSteps += abs(step);
	return 0;
}

/* True once car 0 covers the exit. */
bool RushHour::isSolved() { return grid[3][7] == '0'; }

/* The number of tiles moved so far. */
int RushHour::getTotalSteps() { return totalSteps; }

/* Writes the grid and the step count. */
void RushHour::print()
{
	for (int i = 0; i < 8; i++)
		puts(grid[i].c_str());
	printf("Steps: %d\n", totalSteps);
}
