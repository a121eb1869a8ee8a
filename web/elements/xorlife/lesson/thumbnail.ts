import { paintMiniature, type Miniature } from '../../../figures/xorlife/teaching.ts';
import { CanvasSurface } from '../../kit/canvas/canvas-surface.ts';
import type { Surroundings } from '../../kit/element/scope.ts';
import { h } from '../../kit/ui/dom.ts';

/** In pixels: enough for a fine screen and for paper. */
const SIDE = 480;

/** Makes the small pictures inside `parent`, and repaints them when the colours change. */
export function thumbnailsIn({ theme, signal, t }: Surroundings, parent: Element) {
  const shown = new WeakMap<HTMLCanvasElement, Miniature>();
  const paint = (canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('2d')!;
    context.clearRect(0, 0, SIDE, SIDE);
    paintMiniature(new CanvasSurface(context), theme.colours, shown.get(canvas)!, [0, 0], SIDE);
  };
  for (const event of ['change', 'paper']) {
    theme.addEventListener(event, () => parent.querySelectorAll('canvas').forEach(paint), {
      signal,
    });
  }
  const thumbnail = (miniature: Miniature) => {
    // Its caption always stands beside it.
    const canvas = h('canvas', {
      width: SIDE,
      height: SIDE,
      class: 'thumbnail',
      'aria-hidden': 'true',
    });
    shown.set(canvas, miniature);
    paint(canvas);
    return canvas;
  };
  const figure = (miniature: Miniature) =>
    h('figure', {}, thumbnail(miniature), h('figcaption', {}, t(miniature.caption)));
  return { thumbnail, figure };
}
