def squeeze(text):
    result = ""
    for letter in text:
        if not result.endswith(letter):
            result += letter
    return result


def paths(rows, columns):
    if rows == 1 or columns == 1:
        return 1
    return paths(rows - 1, columns) + paths(rows, columns - 1)


def sort_in_place(numbers):
    numbers.sort()


def tally(words):
    counts = {}
    for word in words:
        counts[word] = counts.get(word, 0) + 1
    return counts


def mean(numbers):
    if not numbers:
        raise ValueError("no numbers")
    return sum(numbers) / len(numbers)


class Meter:
    def __init__(self, limit):
        self.limit = limit
        self.minutes = 0

    def add(self, minutes):
        if self.minutes + minutes > self.limit:
            raise ValueError("over the limit")
        self.minutes += minutes

    def tick(self, minutes):
        self.minutes = max(0, self.minutes - minutes)

    def left(self):
        return self.minutes
