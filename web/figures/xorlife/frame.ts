import type { Call, Scene } from '../../engine/operations.ts';
import { reachOf, type Generation } from '../../model/xorlife.ts';
import type { Raster } from '../camera.ts';
import type { Blocks } from '../surface.ts';

const MAX_SPECKS = 2000;

/** The blocks of a generation that a raster covers, less margins that no cell can reach. */
export interface Frame extends Blocks {
  /** The columns and rows of the raster that lie before these. */
  margin: [left: number, top: number];
  /** The lit blocks, when they are few enough to be overlooked. */
  specks: number[] | undefined;
}

let scenes = 0;

export const newScene = ({ cells, rule, k }: Generation): Scene => ({
  id: ++scenes,
  seed: cells,
  rule,
  k,
});

function specksIn(shades: Uint8Array, { columns, rows }: Raster): number[] | undefined {
  const most = Math.min(MAX_SPECKS, (columns * rows) / 200);
  const specks = [];
  for (let index = 0; index < shades.length; index++) {
    if (shades[index] && specks.push(index) > most) return undefined;
  }
  return specks;
}

/**
 * Along one axis, a stretch of the view's `blocks` that holds all it shows of the reach. Its length
 * stays the same while panning, so that bitmaps are reused.
 */
function stretch(first: bigint, blocks: number, start: bigint, cells: bigint, shift: bigint) {
  const reached = ((start + cells - 1n) >> shift) - (start >> shift) + 1n;
  const length = Math.min(blocks, Number(reached));
  const margin = Math.max(0, Math.min(Number((start >> shift) - first), blocks - length));
  return [margin, length] as const;
}

export async function frameOf(ask: Call, scene: Scene, raster: Raster): Promise<Frame> {
  const reach = reachOf({ ...scene, cells: scene.seed });
  const shift = BigInt(raster.shift);
  const [left, columns] = stretch(raster.x, raster.columns, reach.x, reach.width, shift);
  const [top, rows] = stretch(raster.y, raster.rows, reach.y, reach.height, shift);
  const [x, y] = [raster.x + BigInt(left), raster.y + BigInt(top)];
  const view = { x, y, width: columns, height: rows, zoom: raster.shift };
  const shades = await ask('frame', { scene, view });
  return { shades, columns, rows, margin: [left, top], specks: specksIn(shades, raster) };
}
