// What spreadsheets and their users do to the numbers and ids in cells.

/** What a cell can mean as a number: nothing, one thing, or two, since 1,500 may have thousands or decimals. */
export function numbersIn(cell: string): number[] {
  const text = unwrapped(cell).normalize('NFKC').replace('−', '-');
  const readings = [
    /^[-+]?(\d+[.,]?\d*|[.,]\d+)(E[-+]\d\d)?$/.test(text) && text.replace(',', '.'),
    /^[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$/.test(text) && text.replace(/[, ']/g, ''),
    /^[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$/.test(text) && text.replace(/[. ]/g, '').replace(',', '.'),
  ];
  return [...new Set(readings.flatMap((reading) => (reading ? Number(reading) : [])))];
}

/** Without what keeps a cell as text in a spreadsheet: `="00123"`, or `'00123`. */
export function unwrapped(cell: string): string {
  return /^="(.*)"$/s.exec(cell)?.[1] ?? cell.replace(/^'(?=[\d=+\-@＝＋－＠])/, '');
}

/** A long id that a spreadsheet has shown as 1.2E+07, and so saved without its last digits. */
export function isRoundedId(id: string): boolean {
  return /^\d([.,]\d+)?E\+\d\d$|^\d[.,]\d+E\+?\d+$/i.test(id);
}

/** The same for 00123, 123 and 123.0: what is left of an id once a spreadsheet has taken it for a number. */
export function numberLeftOf(id: string): string | undefined {
  if (!/^\d[\d,. ]*$/.test(id)) return undefined;
  return id.replace(/[.,]00?$/, '').replace(/^0+(?=\d)|[,. ]/g, '');
}
