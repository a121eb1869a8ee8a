import { OddgridError } from '../../engine/error.ts';
import { message, type Message } from '../../messages/index.ts';
import { brief, elided } from '../../messages/numbers.ts';
import { unionOf } from '../../model/plane.ts';
import type { XorLifeState } from '../../model/state.ts';
import type { Drawing, Settings } from '../figure.ts';
import { layOut } from '../layout.ts';
import { longestOf } from '../text-length.ts';
import { onPlane, paintMarks, withMarks } from '../marks.ts';
import { frameOf, newScene, type Frame } from './frame.ts';
import { seedValues } from './generation.ts';
import { liveReach } from './live-reach.ts';
import { paintCellGaps, paintFrame } from './paint.ts';

const MOST_GENERATIONS = 1024;
/** The least room for a generation and its label, in pixels. */
const LEAST_PANEL = 32;

/** Every K of a range, of which there may be `most`. */
export function ksBetween(first: bigint, last: bigint, most: number, tooMany: Message): bigint[] {
  if (last < first) throw new OddgridError('bad-k', message('figure.backwards'));
  if (last - first >= most) throw new OddgridError('limit', tooMany);
  return Array.from({ length: Number(last - first) + 1 }, (_, index) => first + BigInt(index));
}

function ksOf(first: bigint, last: bigint, size: number): bigint[] {
  const tooMany = message('figure.longSheet', { most: MOST_GENERATIONS });
  const ks = ksBetween(first, last, MOST_GENERATIONS, tooMany);
  const least = Math.ceil(Math.sqrt(ks.length)) * LEAST_PANEL;
  if (size < least) {
    throw new OddgridError('bad-argument', message('figure.smallSheet', { least: String(least) }));
  }
  return ks;
}

/** A range of generations at one scale, each under its K and its count. */
export async function sheetDrawing(
  state: XorLifeState,
  lastK: bigint,
  settings: Settings,
): Promise<Drawing> {
  const { t, ask, colours, size } = settings;
  const ks = ksOf(state.k, lastK, size);
  const counts = await ask('countEach', { seed: state.cells, rule: state.rule, ks });
  const reachAt = await liveReach(ask, state);
  const largest = reachAt(lastK);
  const marks = onPlane(settings.marks, state.position);
  // Marks stay in place, so the panels must share one rectangle.
  const fixed =
    settings.window ??
    (marks.length ? withMarks(unionOf(reachAt(state.k), largest), marks) : undefined);
  const extents = ks.map((k) => {
    if (fixed) return fixed;
    const { x, y, width, height } = reachAt(k);
    return {
      ...largest,
      x: x - (largest.width - width) / 2n,
      y: y - (largest.height - height) / 2n,
    };
  });

  // A label has no words, because a PNG has no font but the digits of stroke-font.ts.
  const names = ks.map((k) => `K = ${t(elided(k))}`);
  const totals = counts.map((count) => t(elided(count)));
  const longest = longestOf([...names, ...totals]);
  const roomy = Math.min(size / 44, size / Math.ceil(Math.sqrt(ks.length)) / 7);
  const { width, height, panels, panelWidth } = layOut(extents, settings, {
    caption: Math.ceil(2.6 * roomy),
    captionWidth: 0.75 * roomy * longest,
  });
  const letters = Math.min(roomy, panelWidth / longest);

  const frames: Frame[] = [];
  for (const [index, k] of ks.entries()) {
    frames.push(await frameOf(ask, newScene({ ...state, k }), panels[index]!.raster));
  }
  const range = { first: brief(state.k), last: brief(lastK) };
  return {
    width,
    height,
    title: t('figure.sheetTitle', range),
    description: t('figure.sheet', { ...seedValues(state), ...range, counts: totals.join('; ') }),
    paint(surface) {
      surface.rect(0, 0, width, height, colours.surface);
      // Labels come first, so that they get their colours before a PNG's run out.
      panels.forEach(({ head: [x, y] }, index) => {
        const lettering = { size: letters };
        surface.text(names[index]!, [x, y + 0.6 * roomy], colours.text, {
          ...lettering,
          bold: true,
        });
        surface.text(totals[index]!, [x, y + 1.75 * roomy], colours.muted, lettering);
      });
      panels.forEach(({ raster }, index) => {
        const { left, top, columns, rows } = raster;
        surface.rect(left, top, columns * raster.size, rows * raster.size, colours.canvas);
        paintFrame({ surface, raster, colours }, frames[index]!);
        paintCellGaps({ surface, raster, colours });
        paintMarks({ surface, raster, colours }, marks);
      });
    },
  };
}
