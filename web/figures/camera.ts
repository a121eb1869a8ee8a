import {
  CAMERA_FRACTION_BITS,
  ZOOM_STEPS,
  type Camera,
  type Extent,
  type Point,
} from '../model/plane.ts';

const FRACTION = BigInt(CAMERA_FRACTION_BITS);
const UNIT = 2 ** CAMERA_FRACTION_BITS;

/** A canvas in device pixels, and how many of those make a CSS pixel. */
export interface Screen {
  width: number;
  height: number;
  ratio: number;
}

/** A place on a canvas, in device pixels. */
export type Spot = readonly [left: number, top: number];

/**
 * The blocks that cover a screen. Each is 2^shift cells and `size` device pixels wide.
 * Block (x, y) is the first, and its corner is at (left, top), on or just outside the edge.
 */
export interface Raster extends Point, Screen {
  shift: number;
  size: number;
  left: number;
  top: number;
  columns: number;
  rows: number;
}

/** The cells that a raster's blocks cover. */
export function extentOfRaster({ x, y, columns, rows, shift }: Raster): Extent {
  const cells = (blocks: bigint | number) => BigInt(blocks) << BigInt(shift);
  return { x: cells(x), y: cells(y), width: cells(columns), height: cells(rows) };
}

export const bitLength = (value: bigint): number => {
  const hex = value.toString(16);
  return hex.length * 4 + 28 - Math.clz32(parseInt(hex[0]!, 16));
};

/** For scales and plots only: no exact quantity is derived from it. */
export function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 53);
  return dropped + Math.log2(Number(value >> BigInt(dropped)));
}

const inSteps = (zoom: number) => Math.round(zoom * ZOOM_STEPS) / ZOOM_STEPS;

/** The nearest zoom at which a cell is whole device pixels, or a pixel is 2^n whole cells. */
export function crispZoom(zoom: number, ratio: number, round = Math.round): number {
  const doublings = Math.log2(ratio) - zoom;
  const crisp = doublings > 0 ? Math.log2(round(2 ** doublings)) : round(doublings);
  return inSteps(Math.log2(ratio) - crisp);
}

function scaleOf(zoom: number, ratio: number, crisp: boolean) {
  const doublings = Math.log2(ratio) - zoom;
  const shift = Math.max(0, crisp ? Math.round(-doublings) : Math.ceil(-doublings - 0.01));
  const size = 2 ** (doublings + shift);
  return { shift, size: crisp ? Math.max(1, shift ? 1 : Math.round(size)) : size };
}

/** `crisp` snaps blocks to whole device pixels; only a zoom in motion does without. */
export function rasterOf(camera: Camera, screen: Screen, crisp = true): Raster {
  const { shift, size } = scaleOf(camera.zoom, screen.ratio, crisp);
  const axis = (centre: bigint, length: number) => {
    const inBlocks = centre >> BigInt(shift);
    const fraction = Number(BigInt.asUintN(CAMERA_FRACTION_BITS, inBlocks)) / UNIT;
    const edge = Math.round(length / 2 - fraction * size);
    const before = Math.ceil(edge / size);
    const start = edge - before * size;
    const count = Math.max(1, Math.ceil((length - start) / size));
    return [(inBlocks >> FRACTION) - BigInt(before), start, count] as const;
  };
  const [x, left, columns] = axis(camera.x, screen.width);
  const [y, top, rows] = axis(camera.y, screen.height);
  return { ...screen, shift, size, x, y, left, top, columns, rows };
}

const toUnits = (pixels: number, { shift, size }: { shift: number; size: number }) =>
  BigInt(Math.round((pixels / size) * UNIT)) << BigInt(shift);

/** Moves the picture by this many device pixels. */
export function panned(camera: Camera, raster: Raster, [right, down]: Spot): Camera {
  return { ...camera, x: camera.x - toUnits(right, raster), y: camera.y - toUnits(down, raster) };
}

/** The point of the plane at a spot, in the camera's units. */
export function pointAt(raster: Raster, [left, top]: Spot): Point {
  const corner = (block: bigint) => block << (FRACTION + BigInt(raster.shift));
  return {
    x: corner(raster.x) + toUnits(left - raster.left, raster),
    y: corner(raster.y) + toUnits(top - raster.top, raster),
  };
}

/** The camera that shows `point` at `spot`. */
export function cameraWith(point: Point, [left, top]: Spot, zoom: number, screen: Screen): Camera {
  const scale = scaleOf(zoom, screen.ratio, zoom === crispZoom(zoom, screen.ratio));
  return {
    x: point.x - toUnits(left - screen.width / 2, scale),
    y: point.y - toUnits(top - screen.height / 2, scale),
    zoom,
  };
}

/** The cell at a spot. When blocks are larger than cells, the first cell of that block. */
export function cellAtSpot(raster: Raster, [left, top]: Spot): Point {
  const cell = (first: bigint, pixels: number) =>
    (first + BigInt(Math.floor(pixels / raster.size))) << BigInt(raster.shift);
  return { x: cell(raster.x, left - raster.left), y: cell(raster.y, top - raster.top) };
}

/** Where a cell's top-left corner is drawn. Far away it may be infinite, but it keeps its sign. */
export function spotOf(raster: Raster, cell: Point): Spot {
  const shift = BigInt(raster.shift);
  const pixels = (place: bigint, first: bigint) =>
    (Number(((place << FRACTION) >> shift) - (first << FRACTION)) / UNIT) * raster.size;
  return [raster.left + pixels(cell.x, raster.x), raster.top + pixels(cell.y, raster.y)];
}

export const centreOf = ({ x, y }: Point): Point => ({
  x: (2n * x + 1n) << (FRACTION - 1n),
  y: (2n * y + 1n) << (FRACTION - 1n),
});

/** Shows all of `extent`, with `margin` CSS pixels around it, no closer than `closest`. */
export function fitted(extent: Extent, screen: Screen, closest: number, margin: number): Camera {
  const needed = (cells: bigint, pixels: number) =>
    log2(cells) - Math.log2(Math.max(1, pixels / screen.ratio - 2 * margin));
  const zoom = Math.max(
    closest,
    needed(extent.width, screen.width),
    needed(extent.height, screen.height),
  );
  return {
    x: (2n * extent.x + extent.width) << (FRACTION - 1n),
    y: (2n * extent.y + extent.height) << (FRACTION - 1n),
    zoom: crispZoom(zoom, screen.ratio, (value) => Math.floor(value + 1e-9)),
  };
}

/** Cells of 64 CSS pixels. */
export const CLOSEST_ZOOM = -6;
/** A scroll bar that comes or goes changes a view by less, and should not halve its picture. */
const SAME_SIZE_DOUBLINGS = 1 / 16;

/** The camera at rest on this screen, with a note of the screen's size. */
export function withView(camera: Camera, { width, height, ratio }: Screen): Camera {
  if (!width || !height) return camera;
  const view = { width: Math.ceil(width / ratio), height: Math.ceil(height / ratio) };
  return { ...camera, zoom: crispZoom(camera.zoom, ratio), view };
}

/** Shows on this screen all the area that the camera showed in its own view. */
export function adapted(camera: Camera, { width, height, ratio }: Screen): Camera {
  const { view } = camera;
  if (!view || !width || !height) return camera;
  const doublings = Math.log2(ratio * Math.max(view.width / width, view.height / height));
  const zoom = camera.zoom + (Math.abs(doublings) < SAME_SIZE_DOUBLINGS ? 0 : doublings);
  // A crisp zoom was rounded to a step, which must not tip it over to the next one out.
  const needed = Math.max(zoom, CLOSEST_ZOOM) - 1 / ZOOM_STEPS;
  return { ...camera, zoom: crispZoom(needed, ratio, Math.floor) };
}

/** The nearest camera whose centre is over `extent`. */
export function confined(camera: Camera, extent: Extent): Camera {
  const axis = (centre: bigint, first: bigint, cells: bigint) => {
    const [least, most] = [first << FRACTION, (first + cells) << FRACTION];
    return centre < least ? least : centre > most ? most : centre;
  };
  return {
    ...camera,
    x: axis(camera.x, extent.x, extent.width),
    y: axis(camera.y, extent.y, extent.height),
  };
}

/** Whether any of `extent` is on the screen. */
export function overlaps(raster: Raster, { x, y, width, height }: Extent): boolean {
  const [left, top] = spotOf(raster, { x, y });
  const [right, bottom] = spotOf(raster, { x: x + width, y: y + height });
  return right > 0 && bottom > 0 && left < raster.width && top < raster.height;
}

export const distance = (a: Spot, b: Spot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The spot that lies this `share` of the way from `a` to `b`. */
export const along = (a: Spot, b: Spot, share: number): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
