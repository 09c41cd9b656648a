function squeeze(text) {
  let result = '';
  for (const letter of text) {
    if (!result.includes(letter)) result += letter;
  }
  return result;
}

function paths(rows, columns) {
  if (rows === 1 || columns === 1) return 1;
  return paths(rows - 1, columns) + paths(rows - 1, columns);
}

function sortInPlace(numbers) {
  [...numbers].sort((a, b) => a - b);
}

function taly(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function mean(numbers) {
  if (numbers.length === 0) throw new RangeError('no numbers');
  return Math.floor(numbers.reduce((sum, n) => sum + n) / numbers.length);
}

class Meter {
  minutes = 0;
  limit;

  constructor(limit) {
    this.limit = limit;
  }

  add(minutes) {
    if (this.minutes + minutes >= this.limit) throw new RangeError('over the limit');
    this.minutes += minutes;
  }

  tick(minutes) {
    this.minutes = Math.max(0, this.minutes - minutes);
  }

  left() {
    return this.minutes;
  }
}

module.exports = { squeeze, paths, sortInPlace, taly, mean, Meter };
