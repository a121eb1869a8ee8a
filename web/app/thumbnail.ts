import { canvasOf } from '../elements/kit/canvas/figure-canvas.ts';
import { fill, h } from '../elements/kit/ui/dom.ts';
import { callWith } from '../engine/client.ts';
import { figureOf } from '../figures/index.ts';
import type { PuzzleState } from '../model/state.ts';
import { t } from './language.ts';

const PIXELS = 144;

/** Makes boxes that get their pictures one at a time, until `signal`. One that fails stays empty. */
export function thumbnails(signal: AbortSignal) {
  let queue = Promise.resolve();
  return (state: PuzzleState | undefined) => {
    const picture = h('div', { class: 'thumbnail', 'aria-hidden': 'true' });
    const paint = async () => {
      if (!state) return;
      const figure = await figureOf(state, {
        t,
        ask: callWith({ signal }),
        size: PIXELS,
        theme: document.body.classList.contains('dark') ? 'dark' : 'light',
        part: 'whole',
        thumbnail: true,
      });
      fill(picture, canvasOf(figure, devicePixelRatio));
    };
    queue = queue.then(paint).catch(() => undefined);
    return picture;
  };
}
