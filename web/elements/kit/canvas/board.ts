import { cellAtSpot, type Raster, type Spot } from '../../../figures/camera.ts';
import { spotOfPlace } from '../../../figures/grid.ts';
import type { Colours } from '../../../figures/palette.ts';
import {
  cellAt,
  contains,
  copyCells,
  flipCell,
  type Cells,
  type Place,
} from '../../../model/cells.ts';
import type { Surroundings } from '../element/scope.ts';
import { paintCursor } from './cursor.ts';
import type { Drag, Pointer } from './gestures.ts';
import { ARROWS } from './viewport-input.ts';
import { Viewport, type ViewportOptions } from './viewport.ts';

/** Cell sizes in CSS pixels: the least that can be aimed at, and the least that needs no zoom. */
const AIMABLE_CELL = { touch: 14, mouse: 8 };
const COMFORTABLE_CELL = 20;

export interface Editor {
  /** Changes with the same `group` belong to one stroke. */
  commit(cells: Cells, group?: object): void;
  /** Takes a stroke back. Without this, dragging pans and cells change one at a time. */
  revert?(group: object): void;
  /** A finger can't hover, so its first tap only points at a cell, and its second flips it. */
  previews?: boolean;
}

export interface BoardOptions extends Pick<
  ViewportOptions,
  'label' | 'paint' | 'camera' | 'fittedCell' | 'key'
> {
  cells(): Cells;
  /** Absent for a board that can only be looked at. */
  editor?: Editor | undefined;
  /** What a screen reader hears when the keyboard's cursor reaches a cell, or changes it. */
  describe(place: Place): string;
  /** The cell under the pointer or the keyboard's cursor has changed. */
  point?(place: Place | null): void;
}

/** A viewport on a finite grid, with a cursor, whose cells the reader can flip and paint. */
export class Board {
  readonly viewport: Viewport;
  readonly element: HTMLElement;
  /** The cell under the pointer or the keyboard's cursor. */
  pointed: Place | null = null;
  readonly #around: Surroundings;
  readonly #options: BoardOptions;
  #cursor: Place = [0, 0];

  constructor(around: Surroundings, options: BoardOptions) {
    this.#around = around;
    this.#options = options;
    this.viewport = new Viewport(around, {
      ...options,
      label: around.t(options.editor ? 'board.keysToEdit' : 'board.keys', { name: options.label }),
      confined: true,
      extent() {
        const { width, height } = options.cells();
        return { x: 0n, y: 0n, width: BigInt(width), height: BigInt(height) };
      },
      paint: (context, raster, colours) => {
        options.paint(context, raster, colours);
        this.#paintCursor(context, raster, colours);
      },
      atRest: () => this.viewport.isFitted && this.#cellsReach(COMFORTABLE_CELL),
      hover: (spot) => this.#point(spot && this.#placeAt(spot)),
      tap: (spot, pointer) => this.#tap(spot, pointer),
      drag: options.editor?.revert && ((start, pointer) => this.#stroke(start, pointer)),
      key: (event) => options.key?.(event) || this.#useKey(event),
    });
    this.element = this.viewport.element;
    const { canvas } = this.viewport;
    canvas.classList.toggle('editable', !!options.editor);
    canvas.addEventListener('blur', () => this.#point(null));
    canvas.addEventListener('focus', () => {
      if (canvas.matches(':focus-visible')) this.moveCursor(this.#cursor);
    });
  }

  redraw(): void {
    this.viewport.redraw();
  }

  /** Puts the keyboard's cursor on the nearest cell, and brings it into view. */
  moveCursor([x, y]: Place): void {
    const { width, height } = this.#options.cells();
    const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));
    this.#cursor = [clamp(x, width - 1), clamp(y, height - 1)];
    const { raster } = this.viewport;
    const [left, top] = spotOfPlace(raster, this.#cursor);
    const right = clamp(left, raster.width - raster.size) - left;
    const down = clamp(top, raster.height - raster.size) - top;
    if (right || down) this.viewport.panBy([right, down]);
    this.#point(this.#cursor);
    this.#around.notices.announce(this.#options.describe(this.#cursor));
  }

  #cellsReach(pixels: number): boolean {
    const { size, ratio } = this.viewport.raster;
    return size >= pixels * ratio;
  }

  #placeAt(spot: Spot): Place {
    const { x, y } = cellAtSpot(this.viewport.raster, spot);
    return [Number(x), Number(y)];
  }

  #point(place: Place | null): void {
    const next = place && contains(this.#options.cells(), ...place) ? place : null;
    if (String(next) === String(this.pointed)) return;
    this.pointed = next;
    this.#options.point?.(next);
    this.redraw();
  }

  #tap(spot: Spot, pointer: Pointer): void {
    if (this.#cellsReach(AIMABLE_CELL[pointer])) this.#flip(this.#placeAt(spot));
    else this.viewport.zoomBy(this.#cellsReach(COMFORTABLE_CELL / 4) ? 2 : 3, spot);
  }

  #flip(place: Place): void {
    if (!contains(this.#options.cells(), ...place)) return;
    this.#cursor = place;
    const { editor } = this.#options;
    const unseen = editor?.previews && String(place) !== String(this.pointed);
    if (!editor || unseen) return this.#point(place);
    const cells = copyCells(this.#options.cells());
    flipCell(cells, ...place);
    editor.commit(cells);
  }

  /** Paints the opposite of the first cell along the pointer's path. */
  #stroke(start: Spot, pointer: Pointer): Drag | undefined {
    const options = this.#options;
    const first = this.#placeAt(start);
    // Far out, the reader can't see what a stroke would do.
    if (!this.#cellsReach(AIMABLE_CELL[pointer])) return undefined;
    if (!contains(options.cells(), ...first)) return undefined;
    const paints = !cellAt(options.cells(), ...first);
    const stroke: Drag = {
      move: (from, to) => {
        const [[x0, y0], [x1, y1]] = [this.#placeAt(from), this.#placeAt(to)];
        const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0));
        let cells: Cells | undefined;
        for (let step = 0; step <= steps; step++) {
          const x = Math.round(x0 + ((x1 - x0) * step) / steps);
          const y = Math.round(y0 + ((y1 - y0) * step) / steps);
          const current = cells ?? options.cells();
          if (!contains(current, x, y) || cellAt(current, x, y) === paints) continue;
          flipCell((cells ??= copyCells(current)), x, y);
        }
        if (cells) options.editor?.commit(cells, stroke);
      },
      end: (abandoned) => abandoned && options.editor?.revert?.(stroke),
    };
    return stroke;
  }

  #useKey({ key, shiftKey }: KeyboardEvent): boolean {
    const [x, y] = this.#cursor;
    const arrow = ARROWS[key];
    const step = shiftKey ? 10 : 1;
    if (arrow) this.moveCursor([x + arrow[0] * step, y + arrow[1] * step]);
    else if (key === 'Home' || key === 'End') this.moveCursor([key === 'End' ? Infinity : 0, y]);
    else if (key === ' ' || key === 'Enter') {
      this.moveCursor(this.#cursor);
      this.#flip(this.#cursor);
      this.#around.notices.announce(this.#options.describe(this.#cursor));
    } else return false;
    return true;
  }

  #paintCursor(context: CanvasRenderingContext2D, raster: Raster, colours: Colours): void {
    const byKeyboard = this.viewport.canvas.matches(':focus-visible');
    if (!this.pointed || !(byKeyboard || this.#options.editor)) return;
    paintCursor(context, raster, colours, spotOfPlace(raster, this.pointed));
  }
}
