/** What a canvas holds: red, green, blue and alpha for each pixel. */
export type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>;

/** From 0 for black to 1 for white. */
export function lightness({ width, data }: Pixels, x: number, y: number): number {
  const at = 4 * (y * width + x);
  return (0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!) / 255;
}

/** Whether a pixel is more than half transparent. False outside the picture. */
export const isClear = ({ width, height, data }: Pixels, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3]! < 128;

/** Such a pixel is on the outline of a shape. */
export const isBesideClear = (pixels: Pixels, x: number, y: number): boolean =>
  [-1, 1].some((step) => isClear(pixels, x + step, y) || isClear(pixels, x, y + step));
