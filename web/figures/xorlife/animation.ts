import { OddgridError } from '../../engine/error.ts';
import { message } from '../../messages/index.ts';
import { elided } from '../../messages/numbers.ts';
import { unionOf } from '../../model/plane.ts';
import type { XorLifeState } from '../../model/state.ts';
import { refuse, type Drawing, type Settings } from '../figure.ts';
import { extentToDraw, layOut } from '../layout.ts';
import { lengthOf } from '../text-length.ts';
import { onPlane, paintMarks, withMarks } from '../marks.ts';
import { frameOf, newScene } from './frame.ts';
import { liveReach } from './live-reach.ts';
import { paintCellGaps, paintFrame } from './paint.ts';
import { ksBetween } from './sheet.ts';

const MOST_FRAMES = 256;
/** In all the frames, each counted as a square: 32 frames of 2048, or 256 of 724. */
const MOST_PIXELS = 2 ** 27;
/** A smaller picture has no room for its caption. */
const LEAST_CAPTIONED_SIZE = 120;

/** A frame for each K, under one camera. Each is worked out when it is called. */
export async function animationOf(
  state: XorLifeState,
  lastK: bigint,
  settings: Settings,
): Promise<(() => Promise<Drawing>)[]> {
  const { t, ask, colours, size } = settings;
  if (settings.diagram || settings.part === 'seed') refuse(message('figure.onlyOneK'));
  if (settings.map) refuse(message('figure.onlyMines'));
  const ks = ksBetween(
    state.k,
    lastK,
    MOST_FRAMES,
    message('figure.longGif', { most: MOST_FRAMES }),
  );
  const most = Math.floor(Math.sqrt(MOST_PIXELS / ks.length));
  if (size > most) {
    throw new OddgridError(
      'limit',
      message('figure.largeGif', { frames: ks.length, most: String(most) }),
    );
  }
  const counts = await ask('countEach', { seed: state.cells, rule: state.rule, ks });
  const reachAt = await liveReach(ask, state);
  const marks = onPlane(settings.marks, state.position);
  // A generation's box moves and grows evenly, so the two ends hold all those between.
  const whole = withMarks(unionOf(reachAt(state.k), reachAt(lastK)), marks);

  const captions = ks.map(
    (k, index) => [`K = ${t(elided(k))}`, t(elided(counts[index]!))] as const,
  );
  const longest = Math.max(...captions.map((caption) => lengthOf(caption.join('  '))));
  const letters =
    size < LEAST_CAPTIONED_SIZE ? 0 : Math.min(Math.max(11, size / 28), (0.9 * size) / longest);
  const { width, height, panels, panelWidth } = layOut(
    [extentToDraw(whole, state.camera, settings)],
    settings,
    { caption: Math.ceil(1.6 * letters), captionWidth: letters * longest },
  );
  const { raster, head } = panels[0]!;
  const captionAt = (side: number) =>
    [head[0] + (side * panelWidth) / 2, head[1] + 0.6 * letters] as const;

  return ks.map((k, index) => async () => {
    const frame = await frameOf(ask, newScene({ ...state, k }), raster);
    const [name, count] = captions[index]!;
    return {
      width,
      height,
      title: name,
      description: count,
      paint(surface) {
        const picture = { surface, raster, colours };
        surface.rect(0, 0, width, height, colours.canvas);
        if (letters) {
          surface.text(name, captionAt(-1), colours.text, {
            size: letters,
            bold: true,
            anchor: 'start',
          });
          surface.text(count, captionAt(1), colours.muted, { size: letters, anchor: 'end' });
        }
        paintFrame(picture, frame);
        paintCellGaps(picture);
        paintMarks(picture, marks);
      },
    };
  });
}
