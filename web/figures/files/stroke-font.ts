import type { Spot } from '../camera.ts';
import type { Lettering } from '../surface.ts';

// The letters of labels, as a pen would draw them. Each is 6 wide and 10 high.

/** Points in turn, as x and y. */
type Stroke = number[];

const UNITS_PER_SIZE = 15.5;
const SPACING = 2.8;

/** Part of an ellipse, clockwise between two angles in degrees. */
function arc(x: number, y: number, across: number, down: number, from = 0, to = 360): Stroke {
  return Array.from({ length: 17 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 16) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  }).flat();
}

const SIX = [arc(3, 6.9, 3, 3.1), arc(4.8, 6.9, 4.8, 6.9, 180, 270)];
const OVAL = arc(3, 5, 3.4, 5);
const BOWL = [0, 10, 0, 0, ...arc(3, 2.8, 3, 2.8, 270, 450), 0, 5.6];

// prettier-ignore
const GLYPHS: Partial<Record<string, Stroke[]>> = {
  0: [arc(3, 5, 3, 5)],
  1: [[1, 2, 3.6, 0, 3.6, 10]],
  2: [[...arc(3, 2.7, 2.8, 2.7, 195, 395), 0.2, 10, 6, 10]],
  3: [arc(3, 2.4, 2.6, 2.4, 205, 450), arc(3, 7.4, 3, 2.6, 270, 520)],
  4: [[4.6, 10, 4.6, 0, 0, 7.2, 6.2, 7.2]],
  5: [[5.4, 0, 1, 0, ...arc(2.9, 6.8, 3.1, 3.2, 225, 510)]],
  6: SIX,
  7: [[0, 0, 6, 0, 2, 10]],
  8: [arc(3, 2.4, 2.5, 2.4), arc(3, 7.4, 3, 2.6)],
  9: SIX.map((stroke) => stroke.map((at, index) => (index % 2 ? 10 : 6) - at)),
  A: [[-0.4, 10, 3, 0, 6.4, 10], [0.8, 6.8, 5.2, 6.8]],
  B: [[0, 10, 0, 0, ...arc(3, 2.4, 2.5, 2.4, 270, 450), 0, 4.8, ...arc(3.2, 7.4, 2.8, 2.6, 270, 450), 0, 10]],
  C: [arc(3.4, 5, 3.6, 5, 45, 315)],
  D: [[0, 10, 0, 0, ...arc(1.8, 5, 4.4, 5, 270, 450), 0, 10]],
  E: [[5.8, 0, 0, 0, 0, 10, 5.8, 10], [0, 4.9, 5, 4.9]],
  F: [[5.8, 0, 0, 0, 0, 10], [0, 4.9, 5, 4.9]],
  G: [[3.4, 5.4, 6.2, 5.4, ...arc(3.4, 5, 3.6, 5, 40, 315)]],
  H: [[0, 0, 0, 10], [6, 0, 6, 10], [0, 4.9, 6, 4.9]],
  I: [[3, 0, 3, 10], [1, 0, 5, 0], [1, 10, 5, 10]],
  J: [[5.4, 0, ...arc(2.8, 7.3, 2.6, 2.7, 0, 170)]],
  K: [[0, 0, 0, 10], [6, 0, 0, 6.2], [2.3, 3.9, 6, 10]],
  L: [[0.4, 0, 0.4, 10, 6, 10]],
  M: [[-0.4, 10, -0.4, 0, 3, 7, 6.4, 0, 6.4, 10]],
  N: [[0, 10, 0, 0, 6, 10, 6, 0]],
  O: [OVAL],
  P: [BOWL],
  Q: [OVAL, [3.6, 7.2, 6.4, 11]],
  R: [BOWL, [3, 5.6, 6, 10]],
  S: [arc(3, 2.4, 2.7, 2.4, 90, 335), arc(3, 7.4, 3, 2.6, 270, 520)],
  T: [[-0.2, 0, 6.2, 0], [3, 0, 3, 10]],
  U: [[6, 0, ...arc(3, 7, 3, 3, 0, 180), 0, 0]],
  V: [[-0.4, 0, 3, 10, 6.4, 0]],
  W: [[-0.6, 0, 0.9, 10, 3, 3, 5.1, 10, 6.6, 0]],
  X: [[0, 0, 6, 10], [6, 0, 0, 10]],
  Y: [[-0.2, 0, 3, 5.4, 6.2, 0], [3, 5.4, 3, 10]],
  Z: [[0, 0, 6, 0, 0, 10, 6, 10]],
  '=': [[0, 3.8, 6, 3.8], [0, 7.2, 6, 7.2]],
  ',': [[0.8, 9.6, 0, 12]],
  '…': [0, 3, 6].map((x) => [x, 9.9, x, 10]),
};

export const canWrite = (text: string) => [...text].every((each) => each === ' ' || GLYPHS[each]);

const widthOf = (letter: string) => (letter === ',' || letter === ' ' ? 1 : 6) + SPACING;

function distanceTo(strokes: Stroke[], x: number, y: number): number {
  let least = Infinity;
  for (const stroke of strokes) {
    for (let at = 0; at + 3 < stroke.length; at += 2) {
      const [right, down] = [x - stroke[at]!, y - stroke[at + 1]!];
      const [run, rise] = [stroke[at + 2]! - stroke[at]!, stroke[at + 3]! - stroke[at + 1]!];
      const along = Math.max(0, Math.min(1, (right * run + down * rise) / (run ** 2 + rise ** 2)));
      least = Math.min(least, (right - along * run) ** 2 + (down - along * rise) ** 2);
    }
  }
  return Math.sqrt(least);
}

/** Each pixel that a line of text touches, with its share of ink. Other letters are left blank. */
export function* inkOf(text: string, [x, y]: Spot, { size, bold, anchor }: Lettering) {
  const unit = size / UNITS_PER_SIZE;
  const pen = Math.max(0.5, unit * (bold ? 0.95 : 0.65));
  const length = [...text].reduce((sum, letter) => sum + widthOf(letter), -SPACING) * unit;
  let left = x - length * (anchor ? Number(anchor === 'end') : 0.5);
  const top = y - 5 * unit;
  for (const letter of text) {
    const strokes = GLYPHS[letter] ?? [];
    for (let row = Math.floor(top - pen); row <= top + 12 * unit + pen; row++) {
      for (let column = Math.floor(left - unit - pen); column <= left + 7 * unit + pen; column++) {
        const away = distanceTo(strokes, (column + 0.5 - left) / unit, (row + 0.5 - top) / unit);
        const ink = Math.min(1, pen + 0.5 - away * unit);
        if (ink > 0) yield [column, row, ink] as const;
      }
    }
    left += widthOf(letter) * unit;
  }
}
