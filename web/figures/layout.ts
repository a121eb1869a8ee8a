import { message } from '../messages/index.ts';
import type { Size } from '../model/cells.ts';
import { extentOf, overlapOf, type Camera, type Extent } from '../model/plane.ts';
import { bitLength, extentOfRaster, log2, rasterOf, type Raster, type Spot } from './camera.ts';
import { refuse, SIZES, type Settings } from './figure.ts';

/** For a camera that does not say how large its view was: a laptop's. */
const USUAL_VIEW = { width: 960, height: 640 };
/** Cells are whole pixels wide if that leaves no more than this share of the room unused. */
const SLACK = 0.1;

/**
 * The window, if one is asked for. Otherwise the part of `whole` that a camera shows; if it shows
 * none of it, all that it does show.
 */
export function extentToDraw(whole: Extent, camera: Camera | null, settings: Settings): Extent {
  if (settings.window) return settings.window;
  if (!camera || settings.part === 'whole') return whole;
  const raster = rasterOf(camera, { ...(camera.view ?? USUAL_VIEW), ratio: 1 }, false);
  const view = extentOfRaster(raster);
  return overlapOf(view, whole) ?? view;
}

/** The part of a finite grid that lies in the window, if one is asked for. */
export function partOfGrid(grid: Size, { window }: Settings): Extent | undefined {
  return window && (overlapOf(window, extentOf(grid)) ?? refuse(message('figure.offGrid')));
}

function blocksOf({ x, y, width, height }: Extent, shift: number) {
  const block = (cell: bigint) => cell >> BigInt(shift);
  const count = (first: bigint, cells: bigint) => Number(block(first + cells - 1n) - block(first));
  return { x: block(x), y: block(y), columns: count(x, width) + 1, rows: count(y, height) + 1 };
}

/** The finest blocks at which each extent fits a room, which is at least two grains a side. */
function scaleFor(extents: Extent[], [across, down]: Spot, grain: number) {
  const { width, height } = extents[0]!;
  const tooFine = bitLength(width > height ? width : height) - bitLength(BigInt(SIZES.most)) - 1;
  for (let shift = Math.max(0, tooFine); ; shift++) {
    const all = extents.map((extent) => blocksOf(extent, shift));
    const columns = Math.max(...all.map((blocks) => blocks.columns));
    const rows = Math.max(...all.map((blocks) => blocks.rows));
    const exact = Math.min(across / columns, down / rows);
    if (exact < grain && Math.max(columns, rows) > 2) continue;
    const size = Math.floor(exact) >= (1 - SLACK) * exact ? Math.floor(exact) : exact;
    return { shift, size, width: Math.round(columns * size), height: Math.round(rows * size) };
  }
}

export interface Panel {
  raster: Raster;
  /** The middle of the panel's top edge, which is the top of its caption. */
  head: Spot;
}

export interface Arrangement {
  /** The height that is kept above each panel. */
  caption?: number;
  /** The least width that a caption needs. */
  captionWidth?: number;
  /** By default, as many as make the panels largest. */
  columns?: number;
}

/** Sets extents of one size in a table, at one scale. The table's longer side is the figure's. */
export function layOut(extents: Extent[], settings: Settings, arrangement: Arrangement = {}) {
  const { size, grain = 1 } = settings;
  const { caption = 0, captionWidth = 0 } = arrangement;
  const count = extents.length;
  const margin = Math.round(size / 64);
  const gap = Math.round(size / 16 / Math.sqrt(count + 2));
  const roomFor = (columns: number): Spot => {
    const share = (panels: number) => Math.floor((size - 2 * margin + gap) / panels) - gap;
    return [share(columns), share(Math.ceil(count / columns)) - caption];
  };
  const { width: wide, height: high } = extents[0]!;
  const tallness = Math.min(SIZES.most, 2 ** (log2(high) - log2(wide))) || Number.MIN_VALUE;
  const merit = (columns: number) => {
    const [across, down] = roomFor(columns);
    // A table whose captions fit beats any whose captions don't, and holes count against one.
    const fit = across >= captionWidth ? 1 : 1 / SIZES.most;
    const filled = count / columns / Math.ceil(count / columns);
    return Math.min(across, down / tallness) * fit * filled;
  };
  const columns =
    arrangement.columns ??
    extents.reduce((best, _, index) => (merit(index + 1) >= merit(best) ? index + 1 : best), 1);

  const room = roomFor(columns);
  const scale = scaleFor(extents, room, grain);
  const panelWidth = Math.max(scale.width, Math.min(room[0], Math.ceil(captionWidth)));
  const pitch = [panelWidth + gap, scale.height + caption + gap] as const;
  const used = [columns * pitch[0] - gap, Math.ceil(count / columns) * pitch[1] - gap] as const;
  const spare = size - Math.max(...used);
  const [width, height] = [used[0] + spare, used[1] + spare];
  const ratio = Math.max(1, size / 1024);
  const panels = extents.map((extent, index): Panel => {
    const left = (spare >> 1) + (index % columns) * pitch[0];
    const top = (spare >> 1) + Math.floor(index / columns) * pitch[1];
    const corner = { left: left + ((panelWidth - scale.width) >> 1), top: top + caption };
    const blocks = { ...blocksOf(extent, scale.shift), shift: scale.shift, size: scale.size };
    return {
      raster: { ...blocks, ...corner, width, height, ratio },
      head: [left + panelWidth / 2, top],
    };
  });
  return { width, height, panels, panelWidth };
}
