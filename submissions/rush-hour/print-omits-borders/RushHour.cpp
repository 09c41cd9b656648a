/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include <iostream>
#include <vector>
#include "RushHour.h"

using std::cout;
using std::endl;

const int first_row = 1;
const int last_row = 6;

RushHour::RushHour(const string g[]) {
  totalSteps = 0;
  grid[first_row - 1] = "########";
  grid[last_row + 1] = "########";
  for (int r = first_row; r <= last_row; r++) grid[r] = g[r - first_row];
}

bool RushHour::locateCar(int car, int &row, int &col) {
  bool is_digit = car >= 0 && car < 10;
  for (int r = first_row; is_digit && r <= last_row; r++) {
    for (int c = 0; c < (int)grid[r].length(); c++) {
      if (grid[r][c] == '0' + car) {
        row = r, col = c;
        return true;
      }
    }
  }
  return false;
}

int RushHour::moveCar(int car, int step) {
  int car_row = 0, car_col = 0;
  if (step == 0 || !locateCar(car, car_row, car_col)) return 1;
  char car_char = '0' + car;
  bool is_flat = grid[car_row][car_col + 1] == car_char;

  // pointers to the tiles of the lane, ordered in the direction of travel
  vector<char *> lane;
  for (int n = 0; n < 8; n++) {
    int at = step > 0 ? n : 7 - n;
    lane.push_back(is_flat ? &grid[car_row][at] : &grid[at][car_col]);
  }
  int back = 0;
  while (*lane[back] != car_char) back++;
  int past_front = back;
  while (past_front < 8 && *lane[past_front] == car_char) past_front++;

  int tiles = step > 0 ? step : -step;
  for (int n = past_front; n < past_front + tiles; n++) {
    if (n == 8 || *lane[n] != '.') return 2;
  }
  for (int n = 0; n < tiles; n++) {
    *lane[past_front + n] = car_char;
    *lane[back + n] = '.';
    totalSteps++;
  }
  return 0;
}

bool RushHour::isSolved() { return '0' == grid[3][7]; }

int RushHour::getTotalSteps() { return totalSteps; }

void RushHour::print() {
  for (int r = first_row; r <= last_row; r++) cout << grid[r] << endl;
  cout << "Steps: " << totalSteps << endl;
}
