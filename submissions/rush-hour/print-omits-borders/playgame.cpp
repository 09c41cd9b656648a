/* Rush Hour
   Name  : Sample Student
   SID   : 1155000000
   Email : sample@example.edu */

#include <iostream>
#include <vector>
#include "RushHour.h"

int main() {
  vector<string> start_rows(6);
  cout << "Enter initial grid: ";
  for (size_t n = 0; n < start_rows.size(); n++) cin >> start_rows[n];
  RushHour rush_hour(start_rows.data());
  rush_hour.print();

  // stops as well if there is nothing more to read
  int car_id, step_count;
  while (cout << "Move a car: " && cin >> car_id >> step_count) {
    int move_result = rush_hour.moveCar(car_id, step_count);
    if (move_result == 1) {
      cout << "Invalid car or step! Try again." << endl;
    } else if (move_result == 2) {
      cout << "Hit! Try again." << endl;
    } else {
      rush_hour.print();
    }

    int so_far = rush_hour.getTotalSteps();
    if (rush_hour.isSolved()) {
      cout << "Congrats! You finished in " << so_far << " steps." << endl;
      break;
    } else if (so_far >= 100) {
      cout << "Oops! You could not solve in 100 steps." << endl;
      break;
    }
  }
  return 0;
}
