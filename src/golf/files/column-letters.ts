/** A, B, … Z, AA, for a column counted from 0. */
export function columnLetters(column: number): string {
  const first = column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1);
  return first + String.fromCharCode(65 + (column % 26));
}

/** The column of `C` or `C12`, counted from 0, or -1 if the text does not begin with capitals. */
export function columnLettered(address: string): number {
  const letters = /^[A-Z]{0,7}/.exec(address)?.[0] ?? '';
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
