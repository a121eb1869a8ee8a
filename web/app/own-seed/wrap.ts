/** A word ends after a space, a hyphen or a Chinese stop. */
export const wordsOf = (text: string): string[] =>
  text.split(/(?<=[ \-，。！？、；：])(?![ \p{P}])/u);

/**
 * A flag, or a character with its accents, skin tone, joined emoji and closing punctuation.
 * Firefox 115 has no `Intl.Segmenter`.
 */
const CHARACTER = /\p{RI}{2}|.(?:\u200d.|[\p{M}\p{EMod}\p{Cf}\p{Po}\p{Pe}\p{Pf} ])*/gsu;

export const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

/** Fills each line with as many pieces as fit. A piece that fits no line still gets one. */
export function wrap(pieces: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length && fits(longer.trim())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
