// Finds the boards in what a program printed, however they are drawn.

export const size = 16;

export interface DrawnBoard {
  /** Its lines as printed, with the top and bottom borders. */
  lines: string[];
  /** The symbol on each of the 256 squares, with `.` for an empty one. Absent if the board cannot be read. */
  squares?: string[];
}

interface Row {
  symbols: string[];
  /** Where in the line each symbol is. */
  columns: number[];
  /** What most of the row's squares show. */
  empty: string;
}

const wallOrSpace = /[\s|#!:+=_[\]()\u2500-\u259f-]/u;
const sideWall = /[|#\u2502\u2503\u2551]/u;
const rowsRead = new Map<string, Row | undefined>();

/** A line of words, and not of a drawing. */
export function isProse(line: string): boolean {
  return /\p{L}{2}/u.test(line) && !readRow(line);
}

/** Every board in these lines, in order. */
export function boardsIn(lines: string[]): DrawnBoard[] {
  const blocks: string[][] = [[]];
  for (const line of lines) {
    if (isProse(line)) blocks.push([]);
    else blocks.at(-1)?.push(line);
  }
  const boards = blocks.flatMap(boardsInBlock);
  if (boards.length > 0) return boards;
  // Only now may a drawing with no rows be a board: beside real boards, it is a banner.
  const drawing = blocks.findLast(isLargeDrawing) ?? lines.filter((line) => /\|.*\||(\.\s+){8}/.test(line));
  return isLargeDrawing(drawing) ? [{ lines: withoutBlankEnds(drawing) }] : [];
}

/** A block has no words in it, and may hold several boards. */
function boardsInBlock(block: string[]): DrawnBoard[] {
  const read = block.map(readRow);
  const empty = commonest(read.flatMap((row) => row?.empty ?? []));
  const model = read.find((row) => row?.empty === empty);
  if (!model) return [];
  const rows = block.flatMap((line, at) => {
    const symbols = read[at]?.empty === empty ? read[at]?.symbols : readLike(model, line);
    return symbols ? [{ at, symbols }] : [];
  });
  if (rows.length < size / 2) return [];
  if (rows.length % size !== 0) return [{ lines: withoutBlankEnds(block) }];

  return Array.from({ length: rows.length / size }, (_, n) => {
    const own = rows.slice(n * size, (n + 1) * size);
    const [first, last] = [own[0]?.at ?? 0, own.at(-1)?.at ?? 0];
    const squares = own.flatMap(({ symbols }) =>
      symbols.map((symbol) => (symbol === empty || /[\s\p{C}]/u.test(symbol) ? '.' : symbol.toUpperCase())),
    );
    return { lines: withoutBlankEnds(block.slice(Math.max(0, first - 1), last + 2)), squares };
  });
}

/** A run may have a hundred boards, but they have few different lines. */
function readRow(line: string): Row | undefined {
  if (!rowsRead.has(line)) rowsRead.set(line, parseRow(line));
  return rowsRead.get(line);
}

/** A row is 16 symbols among walls and spaces, most of them alike. Labels may stand outside its side walls. */
function parseRow(line: string): Row | undefined {
  if (line.length < size || line.length > 20 * size) return undefined;
  const characters = [...line];
  const all = characters.flatMap((character, column) => (wallOrSpace.test(character) ? [] : column));
  const left = characters.findIndex((character) => sideWall.test(character));
  const right = characters.findLastIndex((character) => sideWall.test(character));
  const hasOwnSides = characters[all[0] ?? 0] === characters[all.at(-1) ?? 0];
  const guesses = [all.filter((column) => column > left && column < right), all, hasOwnSides ? all.slice(1, -1) : []];
  const columns = guesses.find((guess) => guess.length === size);
  if (!columns) return undefined;
  const symbols = columns.map((column) => characters[column] as string);
  const empty = commonest(symbols) as string;
  const isRow = symbols.filter((symbol) => symbol === empty).length >= size / 2;
  return isRow ? { symbols, columns, empty } : undefined;
}

/** Reads a row that has a blank or a stray mark in it, by where another row has its squares. */
function readLike({ columns, empty }: Row, line: string): string[] | undefined {
  const characters = [...line];
  const symbols = columns.map((column) => characters[column] ?? ' ');
  const between = characters.filter((character, column) => !columns.includes(column) && /[\p{L}\d]/u.test(character));
  const shown = symbols.filter((symbol) => symbol === empty || /[\p{L}\d]/u.test(symbol));
  return between.length === 0 && symbols.includes(empty) && shown.length >= size / 2 ? symbols : undefined;
}

function isLargeDrawing(lines: string[]): boolean {
  const marks = lines.map((line) => line.replace(/\s/g, '').length).filter((count) => count > 0);
  return marks.length >= size || marks.some((count) => count >= size * size);
}

function withoutBlankEnds(lines: string[]): string[] {
  const isDrawn = (line: string) => line.trim() !== '';
  return lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1);
}

function commonest(symbols: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}
