import { h } from '../../elements/kit/ui/dom.ts';
import { OddgridError } from '../../engine/error.ts';
import { message } from '../../messages/index.ts';
import { areaOf, type Size } from '../../model/cells.ts';
import { MAX_INPUT_BYTES } from '../../model/limits.ts';
import type { Pixels } from './pixels.ts';

/** Copies this long are apart at K = 128. One doubling more would not fit a small screen. */
const LONGEST_SIDE = 120;
/** Dithering hardly compresses. This many bits make a link of some 1,850 characters. */
const MOST_CELLS = 10_400;

/** A small picture, such as pixel art, keeps a cell for each pixel. */
function reduced(size: Size): Size {
  const longest = Math.max(size.width, size.height);
  const scale = Math.min(1, LONGEST_SIDE / longest, Math.sqrt(MOST_CELLS / areaOf(size)));
  const side = (length: number) => Math.max(1, Math.round(length * scale));
  return { width: side(size.width), height: side(size.height) };
}

/** A pixel for each cell of the seed. The browser turns the photo as its EXIF data says. */
export async function readPhoto(file: File): Promise<Pixels> {
  const { name } = file;
  if (file.size > MAX_INPUT_BYTES) {
    throw new OddgridError('limit', message('kit.fileTooLarge', { name }));
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new OddgridError('unsupported-format', message('own.unreadable', { name }));
  });
  const { width, height } = reduced(bitmap);
  const context = h('canvas', { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
