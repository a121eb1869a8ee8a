import { spotOf, type Raster, type Screen } from '../../../figures/camera.ts';
import type { Extent } from '../../../model/plane.ts';

/** 288 dots to the inch. */
const PAPER_RATIO = 3;
/** In CSS pixels. */
const PAPER_MARGIN = 12;
/** An observer that has said nothing for this long is in a frame that the browser does not render. */
const SILENCE_MS = 300;

/** Reports how many device pixels a canvas covers, whenever that changes. */
export function followScreen(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  onResize: (screen: Screen) => void,
): void {
  // A frame from another origin is not rendered while it is out of sight, and yet it may be printed.
  const unobserved = setTimeout(() => {
    const ratio = devicePixelRatio;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    onResize({ width: Math.round(width * ratio), height: Math.round(height * ratio), ratio });
  }, SILENCE_MS);
  const observer = new ResizeObserver(([entry]) => {
    clearTimeout(unobserved);
    const ratio = devicePixelRatio;
    const pixels = (exact: number | undefined, inCss: number) =>
      // Emulated screens report CSS pixels as device pixels.
      exact && Math.abs(exact - inCss * ratio) < 2 ? exact : Math.round(inCss * ratio);
    const exact = (entry!.devicePixelContentBoxSize as ResizeObserverSize[] | undefined)?.[0];
    const width = pixels(exact?.inlineSize, entry!.contentRect.width);
    const height = pixels(exact?.blockSize, entry!.contentRect.height);
    onResize({ width, height, ratio });
  });
  try {
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas); // Safari knows only CSS pixels.
  }
  signal.addEventListener('abort', () => {
    clearTimeout(unobserved);
    observer.disconnect();
  });
}

/**
 * The same blocks, in pixels that are fine enough to print. Paper is narrower than most screens, so
 * the empty room on both sides of a centred `subject` is cut off.
 */
export function onPaper(raster: Raster, subject?: Extent): Raster {
  const factor = Math.ceil(PAPER_RATIO / raster.ratio);
  const spare = subject ? spotOf(raster, subject)[0] - PAPER_MARGIN * raster.ratio : 0;
  const cut = Math.max(0, Math.floor(spare));
  const finer = { ...raster, width: raster.width - 2 * cut, left: raster.left - cut };
  for (const length of ['width', 'height', 'ratio', 'size', 'left', 'top'] as const) {
    finer[length] *= factor;
  }
  return finer;
}

/** Empties a canvas, and gives it this many pixels. */
export function cleared(canvas: HTMLCanvasElement, { width, height }: Screen) {
  const context = canvas.getContext('2d')!;
  if (canvas.width === width && canvas.height === height) context.clearRect(0, 0, width, height);
  else Object.assign(canvas, { width, height });
  return context;
}
