import { GIFEncoder } from 'gifenc';
import type { Figure } from '../figure.ts';
import { FRAME_MS, LAST_FRAME_BEATS } from '../xorlife/loop.ts';
import { pixelsOf } from './png.ts';

/** A loop without end. Each frame has a palette of its own, with the exact colours of its PNG. */
export async function gifOf(frames: (() => Promise<Figure>)[]): Promise<Uint8Array<ArrayBuffer>> {
  const encoder = GIFEncoder();
  for (const frame of frames) {
    const { width, height, rows, colours } = pixelsOf(await frame());
    const indices = new Uint8Array(width * height);
    for (let y = 0, at = 1; y < height; y++, at += width + 1) {
      indices.set(rows.subarray(at, at + width), y * width);
    }
    const delay = FRAME_MS * (frame === frames.at(-1) ? LAST_FRAME_BEATS : 1);
    encoder.writeFrame(indices, width, height, { palette: colours, delay });
  }
  encoder.finish();
  return encoder.bytes();
}
