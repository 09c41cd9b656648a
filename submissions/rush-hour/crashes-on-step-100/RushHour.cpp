/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include <iostream>
#include "RushHour.h"
using namespace std;

RushHour::RushHour(const string g[]) : totalSteps(0) {
   grid[0] = string(8, '#');
   grid[7] = string(8, '#');
   for (int k = 0; k != 6; ++k) grid[k + 1] = g[k];
}

bool RushHour::locateCar(int car, int &row, int &col) {
   const string digits = "0123456789";
   if (car < 0 || car >= 10) return false;
   int k = 0;
   while (k < 8 && grid[k].find(digits[car]) == string::npos) ++k;
   if (k == 8) return false;
   row = k;
   col = grid[k].find(digits[car]);
   return true;
}

int RushHour::moveCar(int car, int step) {
   int row, col;
   if (step == 0) return 1;
   if (!locateCar(car, row, col)) return 1;

   // road = the row or column that the car drives along
   char body = grid[row][col];
   bool sideways = grid[row + 1][col] != body;
   string road = grid[row];
   if (!sideways)
      for (int k = 0; k < 8; ++k) road[k] = grid[k][col];

   int nose = step > 0 ? road.rfind(body) : road.find(body);
   int rear = step > 0 ? road.find(body) : road.rfind(body);
   int target = nose + step;
   if (target == 8) return 2;              // past the exit
   if (road.at(target) != '.') return 2;   // something is parked there

   int unit = step > 0 ? 1 : -1;
   while (nose != target) {
      nose += unit;
      if (road.at(nose) != '.') return 2;  // something is in the way
      road.at(nose) = body;
      road.at(rear) = '.';
      rear += unit;
   }

   if (sideways) grid[row] = road;
   else for (int k = 0; k < 8; ++k) grid[k][col] = road[k];
   totalSteps += step * unit;
   return 0;
}

bool RushHour::isSolved() {
   return grid[3].substr(6) == "00";
}

int RushHour::getTotalSteps() {
   return totalSteps;
}

void RushHour::print() {
   string picture;
   for (int k = 0; k != 8; ++k) picture += grid[k] + "\n";
   cout << picture << "Steps: " << totalSteps << endl;
}
