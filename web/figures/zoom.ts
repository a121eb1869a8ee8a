import type { Point } from '../model/plane.ts';
import {
  along,
  centreOf,
  CLOSEST_ZOOM,
  distance,
  pointAt,
  spotOf,
  type Raster,
  type Spot,
} from './camera.ts';

/** A cell that a zoom closes on is kept this many CSS pixels inside the screen. */
const MARGIN = 56;

/** What a zoom holds on to: a point of the plane, which slides from one spot to another. */
export interface Anchor {
  point: Point;
  from: Spot;
  to: Spot;
}

/** Keeps whatever is at `spot` in its place. */
export const fixedAt = (raster: Raster, spot: Spot): Anchor => ({
  point: pointAt(raster, spot),
  from: spot,
  to: spot,
});

/** Slides the middle of a cell to `spot`. From afar it would be a blur, so it starts there. */
export function bringing(raster: Raster, cell: Point, spot: Spot): Anchor {
  const [left, top] = spotOf(raster, cell);
  const half = raster.shift ? 0 : raster.size / 2;
  const from: Spot = [left + half, top + half];
  const isNear = distance(from, spot) <= Math.hypot(raster.width, raster.height);
  return { point: centreOf(cell), from: isNear ? from : spot, to: spot };
}

/**
 * Zooms in by `doublings` at `spot`, and keeps `cell` in sight. A pixel may hold far more cells
 * than a float can tell apart, so the anchor is the cell itself, which draws nearer to the spot as
 * the picture grows. A cell that would stay in sight anyway leaves the spot fixed.
 */
export function closingOn(raster: Raster, cell: Point, spot: Spot, doublings: number): Anchor {
  const inSight = ([left, top]: Spot): Spot => {
    const inside = (at: number, length: number) => {
      const margin = Math.min(MARGIN * raster.ratio, length / 2);
      return Math.max(margin, Math.min(at, length - margin));
    };
    return [inside(left, raster.width), inside(top, raster.height)];
  };
  const growth = (raster.ratio * 2 ** -CLOSEST_ZOOM) / raster.size;
  const atClosest = along(spot, spotOf(raster, cell), growth);
  if (!raster.shift && !distance(atClosest, inSight(atClosest))) return fixedAt(raster, spot);
  const anchor = bringing(raster, cell, spot);
  // The margin is reached step by step, so that a pinch does not jump.
  const to = along(inSight(spot), anchor.from, 2 ** -Math.max(0, doublings));
  const isOnScreen = to[0] >= 0 && to[1] >= 0 && to[0] < raster.width && to[1] < raster.height;
  return { ...anchor, to: isOnScreen ? to : inSight(to) };
}
