export interface Row {
  /** Where it starts, from 1. */
  line: number;
  cells: Cell[];
  /** A quotation mark opens a cell in it, and none closes that cell. */
  isBroken: boolean;
}

export interface Cell {
  /** Without its quotes, and the space around it. */
  text: string;
  isQuoted: boolean;
  /** Where it lies in the file's text, quotes and all. */
  start: number;
  end: number;
}

/** Splits text into rows. A CSV library would not say where each cell lies, which replacing one in place needs. */
export function* rowsIn(text: string, delimiter: string): Generator<Row> {
  const quoted = new RegExp(` *"([^"]*(?:""[^"]*)*)" *(?=[${delimiter}\r\n]|$)`, 'y');
  const bare = new RegExp(`[^${delimiter}\r\n]*`, 'y');
  const matchAt = (pattern: RegExp, index: number): RegExpExecArray | null => {
    pattern.lastIndex = index;
    return pattern.exec(text);
  };
  let at = text.search(/[^\ufeff]|$/);
  for (let line = 1; at < text.length; line++) {
    const row: Row = { line, cells: [], isBroken: false };
    do {
      const [whole = '', inner] = matchAt(quoted, at) ?? matchAt(bare, at) ?? [];
      const isQuoted = inner !== undefined;
      const content = (inner?.replaceAll('""', '"') ?? whole).replace(/\r\n?/g, '\n');
      if (!isQuoted && /^ *"[^"]*$/.test(whole)) row.isBroken = true;
      row.cells.push({ text: content.trim(), isQuoted, start: at, end: at + whole.length });
      line += content.split('\n').length - 1;
      at += whole.length;
    } while (text[at++] === delimiter);
    if (text[at - 1] === '\r' && text[at] === '\n') at++;
    yield row;
  }
}
