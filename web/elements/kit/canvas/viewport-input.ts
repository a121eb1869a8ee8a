import type { Raster, Spot } from '../../../figures/camera.ts';
import { listenForGestures, pointerOf, type Drag, type Pointer } from './gestures.ts';

const PAN_STEP = 48;
export const ARROWS: Partial<Record<string, Spot>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface InputOptions {
  /** Whether the wheel and swipes belong to the view even before it has the focus. */
  greedy?: boolean;
  /** Whether the extent is all there is. Then it can't be panned or zoomed out of sight. */
  confined?: boolean;
  /** Whether all is in sight and easy to read. Then a drag does not pan, and the wheel scrolls. */
  atRest?(): boolean;
  hover?(spot: Spot | null): void;
  tap?(spot: Spot, pointer: Pointer): void;
  /** A drag that does something other than pan. */
  drag?: (start: Spot, pointer: Pointer) => Drag | undefined;
  /** Returns whether the key was used. It is asked before the view's own keys. */
  key?(event: KeyboardEvent): boolean;
}

/** What input does to a `Viewport`. */
interface Movable {
  readonly canvas: HTMLCanvasElement;
  readonly raster: Raster;
  readonly isFitted: boolean;
  moveTo(camera: null): void;
  panBy(pixels: Spot): void;
  zoomBy(doublings: number, spot?: Spot): void;
  pinch(from: Spot, to: Spot, factor: number): void;
  endPinch(spot: Spot): void;
}

const isSideways = (from: Spot, to: Spot) =>
  Math.abs(to[0] - from[0]) > 2 * Math.abs(to[1] - from[1]);

const sidewaysOnly = (drag: Drag | undefined): Drag => ({
  move(from, to) {
    if (isSideways(from, to)) drag?.move(from, [to[0], from[1]]);
  },
});

function useKey(viewport: Movable, { key, shiftKey }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  const step = -PAN_STEP * viewport.raster.ratio * (shiftKey ? 4 : 1);
  if (arrow) viewport.panBy([arrow[0] * step, arrow[1] * step]);
  else if (key === '+' || key === '=') viewport.zoomBy(1);
  else if (key === '-' || key === '_') viewport.zoomBy(-1);
  else if (key === '0' || key === 'f') viewport.moveTo(null);
  else if (key === 'Escape') viewport.canvas.blur();
  else return false;
  return true;
}

/**
 * Decides what each key and gesture does to a view, and which are left to scroll the page.
 * The browser must know before a swipe begins, so call the result whenever the view changes.
 */
export function listenForInput(viewport: Movable, options: InputOptions): () => void {
  const { canvas } = viewport;
  const isEngaged = () => !!options.greedy || canvas.matches(':focus');
  const takesSwipes = () => !!options.greedy || (isEngaged() && !viewport.isFitted);
  const pan: Drag = { move: (from, to) => viewport.panBy([to[0] - from[0], to[1] - from[1]]) };

  function drag(start: Spot, next: Spot, event: PointerEvent): Drag | undefined {
    const idle = options.atRest?.() ? undefined : pan;
    if (pointerOf(event) === 'mouse') {
      return (!event.shiftKey && event.button === 0 && options.drag?.(start, 'mouse')) || idle;
    }
    if (takesSwipes()) return pan;
    // The finger may be on its way to scrolling the page, so only a sideways stroke counts.
    const draws = isEngaged() && isSideways(start, next);
    return (draws && options.drag?.(start, 'touch')) || sidewaysOnly(idle);
  }

  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (options.key?.(event) || useKey(viewport, event)) event.preventDefault();
  };
  listenForGestures(canvas, {
    spotOf({ clientX, clientY }) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const screen = viewport.raster;
      return [
        ((clientX - left) * screen.width) / width,
        ((clientY - top) * screen.height) / height,
      ];
    },
    hover: (spot) => options.hover?.(spot),
    tap(spot, event) {
      if (event.button === 0) options.tap?.(spot, pointerOf(event));
    },
    drag,
    pinch(from, to, factor) {
      canvas.focus({ preventScroll: true });
      viewport.pinch(from, to, factor);
    },
    pinchEnd: (spot) => viewport.endPinch(spot),
    takesWheel(direction) {
      const isAllTheWayOut = direction < 0 && options.confined && viewport.isFitted;
      return isEngaged() && !isAllTheWayOut && !options.atRest?.();
    },
    zoomStep: (direction, spot) => viewport.zoomBy(direction, spot),
  });
  return () => (canvas.style.touchAction = takesSwipes() ? 'none' : 'pan-y');
}
