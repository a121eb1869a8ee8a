/** A line's width in units of its size, near enough for any font. Chinese is set on squares. */
export const lengthOf = (text: string, bold = true): number =>
  [...text].reduce((sum, letter) => sum + (letter >= '\u2026' ? 1 : bold ? 0.64 : 0.56), 0);

export const longestOf = (texts: string[]) => Math.max(...texts.map((text) => lengthOf(text)));
