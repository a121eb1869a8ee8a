import type { Figure } from '../../../figures/figure.ts';
import { h } from '../ui/dom.ts';
import { CanvasSurface } from './canvas-surface.ts';

/** A figure on a canvas of its own, with `scale` of the canvas's pixels to each of the figure's. */
export function canvasOf(figure: Figure, scale = 1): HTMLCanvasElement {
  const [width, height] = [Math.round(figure.width * scale), Math.round(figure.height * scale)];
  const canvas = h('canvas', { width, height });
  const context = canvas.getContext('2d')!;
  context.scale(scale, scale);
  figure.paint(new CanvasSurface(context).beginFrame(figure.colours.font));
  return canvas;
}
