/*
 * playgame.cpp
 * Sample Student (1155000000)
 * sample@example.edu
 */
#include <stdio.h>
#include "RushHour.h"

#define MAX_STEPS 100

int main(void)
{
	char buf[16] = "";
	string rows[6];

	printf("Enter initial grid: ");
	for (int i = 0; i < 6; i++)
		if (scanf("%15s", buf) == 1)
			rows[i] = buf;

	RushHour rh(rows);
	rh.print();
	for (;;) {
		int car, step;
		printf("Move a car: ");
		if (scanf("%d %d", &car, &step) != 2)
			car = step = 0; /* counts as an invalid move */

		switch (rh.moveCar(car, step)) {
		case 1:
			printf("Invalid car or step! Try again.\n");
			continue;
		case 2:
			printf("Hit! Try again.\n");
			continue;
		}

		rh.print();
		if (rh.isSolved()) {
			printf("Congrats! You finished in %d steps.\n", rh.getTotalSteps());
			return 0;
		}
		if (rh.getTotalSteps() >= MAX_STEPS) {
			printf("Oops! You could not solve in %d steps.\n", MAX_STEPS);
			return 0;
		}
	}
}
