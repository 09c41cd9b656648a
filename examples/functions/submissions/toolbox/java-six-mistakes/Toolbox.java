import java.util.*;

public class Toolbox {
  static String squeeze(String text) {
    String result = "";
    for (char letter : text.toCharArray()) {
      if (!result.contains("" + letter)) result += letter;
    }
    return result;
  }

  static long paths(int rows, int columns) {
    if (rows == 1 || columns == 1) return 1;
    return paths(rows - 1, columns) + paths(rows - 1, columns);
  }

  static void sortInPlace(int[] numbers) {
    Arrays.sort(numbers.clone());
  }

  static Map<String, Integer> taly(List<String> words) {
    Map<String, Integer> counts = new HashMap<>();
    for (String word : words) counts.put(word, counts.getOrDefault(word, 0) + 1);
    return counts;
  }

  static double mean(int[] numbers) {
    if (numbers.length == 0) throw new IllegalArgumentException("no numbers");
    return Arrays.stream(numbers).sum() / numbers.length;
  }
}

class Meter {
  private final int limit;
  private int minutes = 0;

  Meter(int limit) {
    this.limit = limit;
  }

  void add(int more) {
    if (minutes + more >= limit) throw new IllegalArgumentException("over the limit");
    minutes += more;
  }

  void tick(int gone) {
    minutes = Math.max(0, minutes - gone);
  }

  int left() {
    return minutes;
  }
}
