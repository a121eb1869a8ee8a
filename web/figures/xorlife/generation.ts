import { message, type Message } from '../../messages/index.ts';
import { brief } from '../../messages/numbers.ts';
import { paragraph } from '../../messages/paragraph.ts';
import type { Cells } from '../../model/cells.ts';
import { extentOf, overlapOf } from '../../model/plane.ts';
import type { XorLifeState } from '../../model/state.ts';
import type { Drawing, Settings } from '../figure.ts';
import { extentToDraw, layOut, partOfGrid } from '../layout.ts';
import { onGrid, onPlane, paintMarks, withMarks } from '../marks.ts';
import { frameOf, newScene } from './frame.ts';
import { liveReach } from './live-reach.ts';
import { paintCellGaps, paintFrame, paintSeed } from './paint.ts';

/** A finite grid: a seed, or a target. */
function gridDrawing(cells: Cells, settings: Settings, title: Message, about: Message): Drawing {
  const { t, colours } = settings;
  const marks = onGrid(settings.marks, cells);
  const { width, height, panels } = layOut(
    [partOfGrid(cells, settings) ?? extentOf(cells)],
    settings,
  );
  return {
    width,
    height,
    title: t(title),
    description: t(about),
    paint(surface) {
      surface.rect(0, 0, width, height, colours.canvas);
      const picture = { surface, raster: panels[0]!.raster, colours };
      paintSeed(picture, cells);
      paintMarks(picture, marks);
    },
  };
}

export const seedValues = ({ cells, rule }: XorLifeState) => ({
  size: `${cells.width}×${cells.height}`,
  rule,
});

async function generationDrawing(state: XorLifeState, settings: Settings): Promise<Drawing> {
  const { t, ask, colours } = settings;
  const { cells, rule, k, camera } = state;
  const whole = (await liveReach(ask, state))(k);
  const marks = onPlane(settings.marks, state.position);
  const extent = extentToDraw(withMarks(whole, marks), camera, settings);
  const { width, height, panels } = layOut([extent], settings);
  const { raster } = panels[0]!;
  const [frame, count] = await Promise.all([
    frameOf(ask, newScene(state), raster),
    settings.thumbnail ? undefined : ask('count', { pattern: cells, k, rule }),
  ]);
  const { x, y } = state.position;
  const shown = overlapOf(extent, whole);
  const isPart = shown?.width !== whole.width || shown.height !== whole.height;
  const sentences = [
    message('figure.generation', { ...seedValues(state), k: brief(k) }),
    count !== undefined && message('figure.count', { count, cells: brief(count, 36) }),
    isPart &&
      message('figure.part', {
        x: brief(x + (raster.x << BigInt(raster.shift))),
        y: brief(y + (raster.y << BigInt(raster.shift))),
      }),
    raster.shift > 0 && message('figure.blocks', { shift: String(raster.shift) }),
  ];
  return {
    width,
    height,
    title: t('figure.generationTitle', { k: brief(k) }),
    description: paragraph(...sentences.map((sentence) => (sentence ? t(sentence) : ''))),
    paint(surface) {
      surface.rect(0, 0, width, height, colours.canvas);
      paintFrame({ surface, raster, colours }, frame);
      paintCellGaps({ surface, raster, colours });
      paintMarks({ surface, raster, colours }, marks);
    },
  };
}

/** A puzzle's figure has only what its player is given. */
export function xorLifeDrawing(
  state: XorLifeState,
  settings: Settings,
): Drawing | Promise<Drawing> {
  const values = { ...seedValues(state), k: brief(state.k) };
  const grid = (title: Message, about: Message) => gridDrawing(state.cells, settings, title, about);
  if (state.mode === 'predict') {
    return grid(message('figure.predictTitle'), message('figure.predict', values));
  }
  if (state.mode === 'find-seed') {
    return grid(message('figure.findSeedTitle'), message('figure.findSeed', values));
  }
  if (settings.part === 'seed') {
    return grid(message('figure.seedTitle'), message('figure.seed', values));
  }
  return generationDrawing(state, settings);
}
