import { cellsFrom, type Cells } from '../../model/cells.ts';
import { isBesideClear, isClear, lightness, type Pixels } from './pixels.ts';

/** Atkinson's dither gives an eighth of the error to each. Losing the rest keeps edges crisp. */
const SHARES = [
  [1, 0],
  [2, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [0, 2],
] as const;

/** The part of the pixels at each end that may turn fully black or white. */
const CLIPPED = 0.01;
/** A smaller range of lightness is one colour, and stretching it would show only noise. */
const LEAST_RANGE = 0.06;

/** The lightness that stands for black and for white, so that a dim photo uses the whole range. */
function levelsOf(pixels: Pixels): [black: number, white: number] {
  const tones: number[] = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isClear(pixels, x, y)) tones.push(lightness(pixels, x, y));
    }
  }
  tones.sort((a, b) => a - b);
  const clipped = Math.floor(tones.length * CLIPPED);
  const [black = 0, white = 1] = [tones[clipped], tones.at(-1 - clipped)];
  return white - black < LEAST_RANGE ? [0, 1] : [black, white];
}

/**
 * A picture as cells. `brightness` runs from −1 to 1. Live cells are dark in the light theme and
 * light in the dark one, and `live` says which, so that a face is not a negative. Transparent parts
 * are dead, and the outline of the rest is live, so that a cut-out of any colour shows.
 */
export function dither(pixels: Pixels, brightness: number, live: 'dark' | 'light'): Cells {
  const { width, height } = pixels;
  const [black, white] = levelsOf(pixels);
  const gamma = 4 ** -brightness;
  // The margin takes the error that falls off either side, and below.
  const stride = width + 2;
  const errors = new Float32Array(stride * (height + 2));
  return cellsFrom(width, height, (x, y) => {
    if (isClear(pixels, x, y)) return false;
    const stretched = (lightness(pixels, x, y) - black) / (white - black);
    const tone = Math.min(1, Math.max(0, stretched)) ** gamma + errors[y * stride + x]!;
    const isLight = tone >= 0.5;
    const share = (isLight ? tone - 1 : tone) / 8;
    for (const [dx, dy] of SHARES) errors[(y + dy) * stride + x + dx]! += share;
    return isLight === (live === 'light') || isBesideClear(pixels, x, y);
  });
}
