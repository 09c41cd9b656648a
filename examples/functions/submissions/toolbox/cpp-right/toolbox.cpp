#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

std::string squeeze(const std::string &text) {
  std::string result;
  for (char letter : text) {
    if (result.empty() || result.back() != letter) result += letter;
  }
  return result;
}

long paths(int rows, int columns) {
  if (rows == 1 || columns == 1) return 1;
  return paths(rows - 1, columns) + paths(rows, columns - 1);
}

void sortInPlace(std::vector<int> &numbers) {
  std::sort(numbers.begin(), numbers.end());
}

std::map<std::string, int> tally(const std::vector<std::string> &words) {
  std::map<std::string, int> counts;
  for (const std::string &word : words) counts[word]++;
  return counts;
}

double mean(const std::vector<int> &numbers) {
  if (numbers.empty()) throw std::invalid_argument("no numbers");
  int sum = 0;
  for (int n : numbers) sum += n;
  return (double)sum / numbers.size();
}

class Meter {
 public:
  Meter(int limit) : limit(limit) {}

  void add(int more) {
    if (minutes + more > limit) throw std::invalid_argument("over the limit");
    minutes += more;
  }

  void tick(int gone) { minutes = std::max(0, minutes - gone); }

  int left() const { return minutes; }

 private:
  int limit;
  int minutes = 0;
};
