import { call } from '../../../engine/client.ts';
import type { CallOptions, Scene } from '../../../engine/operations.ts';
import {
  cellAtSpot,
  fitted,
  overlaps,
  spotOf,
  type Raster,
  type Spot,
} from '../../../figures/camera.ts';
import { onPlane } from '../../../figures/marks.ts';
import type { Colours } from '../../../figures/palette.ts';
import { newScene } from '../../../figures/xorlife/frame.ts';
import type { Loop } from '../../../figures/xorlife/loop.ts';
import { paintCellGaps } from '../../../figures/xorlife/paint.ts';
import { bringing } from '../../../figures/zoom.ts';
import { unionOf, type Extent, type Point } from '../../../model/plane.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { reachOf } from '../../../model/xorlife.ts';
import { pictureOn } from '../../kit/canvas/canvas-surface.ts';
import { paintCursor } from '../../kit/canvas/cursor.ts';
import { showMarks } from '../../kit/canvas/marks.ts';
import { Viewport } from '../../kit/canvas/viewport.ts';
import type { LatestRun } from '../../kit/element/latest-run.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { iconButton } from '../../kit/ui/dom.ts';
import { staleMark } from '../../kit/ui/stale.ts';
import { storedCamera } from '../../kit/ui/widgets.ts';
import { Frames } from './frames.ts';
import { Homing } from './homing.ts';
import { cellReadout, emptyNote, scaleBar } from './readout.ts';
import { speckCaption } from './speck-caption.ts';
import { copyAround, type Motif } from './specks.ts';

/** Cells of 16 CSS pixels. */
const CLOSE_UP = -4;
/** In CSS pixels, around a speck that has been zoomed to. */
const SPECK_MARGIN = 24;
/** A generation that has shrunk this many doublings below its fitted size is fitted again. */
const SPECK_DOUBLINGS = 1.5;
/** A guest's picture that has stood this long is worth drawing finer, for print. */
const PAPER_REST_MS = 700;

/** Generation K, to fly through. */
export class Viewer {
  readonly viewport: Viewport;
  /** The work of drawing, which stops when it fails or the reader cancels it. */
  readonly drawing: LatestRun;
  /** A fitted view holds all the generations of the loop, so that it stays still as they play. */
  loop: Loop | undefined;
  readonly #scope: Scope<XorLifeState>;
  readonly #frames: Frames;
  readonly #search: LatestRun;
  readonly #scale: ReturnType<typeof scaleBar>;
  readonly #readout: ReturnType<typeof cellReadout>;
  readonly #note: ReturnType<typeof emptyNote>;
  /** Only a view with controls has room for it, and a way back from its zoom. */
  readonly #caption: ReturnType<typeof speckCaption> | undefined;
  #scene!: Scene;
  #pointer: Spot | null = null;
  /** The cell that Go to named. */
  #marked: Point | undefined;

  constructor(scope: Scope<XorLifeState>) {
    const { t } = scope;
    this.#scope = scope;
    this.drawing = scope.latestRun(t('viewer.drawing'));
    this.#search = scope.latestRun(t('viewer.finding'));
    this.#frames = new Frames(this.drawing);
    const point = (spot: Spot | null) => {
      this.#pointer = spot;
      this.#describeCell(viewport.raster);
    };
    const homing = new Homing(this, this.#search);
    const viewport = (this.viewport = new Viewport(scope, {
      label: t('viewer.keys'),
      camera: storedCamera(scope),
      greedy: scope.page,
      extent: () => this.#extent,
      paint: (context, raster, colours) => this.#paint(context, raster, colours),
      prepare: (raster) => {
        this.#frames.request(this.#scene, raster);
        this.#scale.show(raster);
        viewport.canvas.setAttribute('aria-busy', 'true');
      },
      hover: point,
      tap: point,
      steering: homing,
      key: ({ key }) => {
        if (key === 'd') this.dive();
        return key === 'd';
      },
    }));
    const { element, canvas } = viewport;
    showMarks(scope, [viewport], ['position'], (marks, { position }) => onPlane(marks, position));
    this.#scale = scaleBar(t);
    this.#scale.element.hidden = !scope.scaleBar;
    this.#readout = cellReadout(scope);
    this.#note = emptyNote(t, viewport, () => this.dive());
    const stale = staleMark(scope, this.drawing, canvas, {
      label: t('viewer.drawAgain'),
      act: () => {
        this.#frames.draw(this.#scene, viewport.raster);
        viewport.redraw();
      },
    });
    element.classList.add('stage');
    element.append(this.#scale.element, this.#readout.element, this.#note.element, stale);
    canvas.ondblclick = () => viewport.zoomBy(2, this.#pointer ?? undefined);
    if (scope.controls) {
      element.classList.add('with-tools');
      this.#caption = speckCaption(scope, canvas, (near, motif) => this.#zoomToSpeck(near, motif));
      this.#scale.element.before(this.#caption.element);
      viewport.addTools(iconButton(t('viewer.diveToCell'), 'dive', () => this.dive()));
    }

    for (const work of [this.drawing, this.#search]) {
      work.listen((phase) => {
        if (phase === 'stopped') viewport.halt();
        if (phase !== 'started') viewport.redraw();
      });
    }
    let rest: ReturnType<typeof setTimeout> | undefined;
    scope.signal.addEventListener('abort', () => clearTimeout(rest));
    this.drawing.listen((phase) => {
      clearTimeout(rest);
      if (phase === 'succeeded' && !scope.page) {
        rest = setTimeout(() => void this.#frames.prepareForPaper(), PAPER_REST_MS);
      }
      if (phase === 'stopped') this.#frames.markAsked(this.#scene, viewport.raster);
    });
    scope.watch(['cells', 'rule', 'k'], (state) => {
      this.#scene = newScene(state);
      homing.release();
      viewport.redraw();
    });
    scope.store.listen((cause, before) => {
      if (cause === 'replace') this.#marked = undefined;
      if (cause === 'replace' || cause === 'travel') viewport.followHolder();
      if (cause === 'replace' || cause === 'commit') this.#fitIfLost(before);
      viewport.redraw();
    }, scope.signal);
  }

  /** Whether the view is known to hold no live cell. */
  get isEmpty(): boolean {
    return this.#frames.isBlank && this.#frames.shows(this.#scene, this.viewport.raster);
  }

  /** The live cell that is nearest to a spot, or nearly so. */
  findLive(spot: Spot, options: CallOptions): Promise<Point | null> {
    const near = cellAtSpot(this.viewport.raster, spot);
    return call('findLive', { scene: this.#scene, near }, options);
  }

  /** Flies down to the live cell nearest to the pointer's last place, or to the middle. */
  dive(): void {
    const { notices, t } = this.#scope;
    this.viewport.halt();
    void this.#search.run(async (options) => {
      const cell = await this.findLive(this.#pointer ?? this.viewport.centre, options);
      if (!cell) return notices.say(t('viewer.noneAtAll'));
      this.#flyTo(cell);
      notices.announce(t('viewer.diving'));
    });
  }

  /** Flies to a cell, marks it and shows it close up. */
  goTo(cell: Point): void {
    this.#marked = cell;
    this.#pointer = null;
    this.viewport.halt();
    this.#flyTo(cell);
  }

  get #extent(): Extent {
    const { state } = this.#scope.store;
    const { loop } = this;
    if (!loop || state.k < loop.first || state.k > loop.last) return reachOf(state);
    return unionOf(reachOf({ ...state, k: loop.first }), reachOf({ ...state, k: loop.last }));
  }

  /** Fills the view with the copy of `motif` that lies near a cell, or else dives there. */
  #zoomToSpeck(near: Point, motif: Motif | undefined): void {
    const { notices, t } = this.#scope;
    this.viewport.halt();
    void this.#search.run(async (options) => {
      const cell = (await call('findLive', { scene: this.#scene, near }, options))!;
      notices.announce(t('viewer.zoomingToSpeck'));
      if (!motif) return this.#flyTo(cell);
      const copy = copyAround(cell, motif);
      const { zoom } = fitted(copy, this.viewport.raster, CLOSE_UP, SPECK_MARGIN);
      this.#flyTo({ x: copy.x + copy.width / 2n, y: copy.y + copy.height / 2n }, zoom);
    });
  }

  #flyTo(cell: Point, closeness = CLOSE_UP): void {
    const { raster, centre, camera } = this.viewport;
    const zoom = Math.min(camera.zoom, closeness);
    const duration = Math.min(4000, 400 + 110 * (camera.zoom - zoom));
    this.viewport.flyTo(bringing(raster, cell, centre), zoom, duration);
  }

  /** A camera that suited one generation may show nothing of the next, or a speck. */
  #fitIfLost(before: XorLifeState): void {
    const { viewport } = this;
    const { state } = this.#scope.store;
    const { raster, camera } = viewport;
    if (state.camera !== before.camera || !raster.width) return;
    const [was, reach] = [reachOf(before), reachOf(state)];
    if ((['x', 'y', 'width', 'height'] as const).every((part) => was[part] === reach[part])) return;
    const hasShrunk = reach.width + reach.height < was.width + was.height;
    const isSpeck = hasShrunk && camera.zoom > viewport.fitted.zoom + SPECK_DOUBLINGS;
    if (isSpeck || !overlaps(raster, reach)) viewport.moveTo(null);
  }

  #paint(context: CanvasRenderingContext2D, raster: Raster, colours: Colours): void {
    const { element, canvas, isMoving, isFitted } = this.viewport;
    const frames = this.#frames;
    frames.request(this.#scene, raster);
    const picture = pictureOn(context, raster, colours);
    frames.paint(picture, this.#scene, this.#scope.theme.printing);
    paintCellGaps(picture);
    const marked = this.#markedSpot(raster);
    if (marked) paintCursor(context, raster, colours, marked);
    this.#scale.show(raster);
    this.#describeCell(raster);
    const isSettled = !isMoving && !this.#search.busy;
    const isCurrent = frames.shows(this.#scene, raster);
    // While a pan is drawn, the note stands with the last frame, so that it does not flicker.
    const standsIn = this.drawing.busy && !isFitted;
    this.#note.show(frames.isBlank && isSettled && (isCurrent || standsIn));
    this.#caption?.show(isMoving ? undefined : frames.atZoomOf(this.#scene, raster));
    element.classList.toggle('aiming', !this.#pointer && canvas.matches(':focus-visible'));
    canvas.setAttribute('aria-busy', String(!isSettled || this.drawing.busy));
  }

  #markedSpot(raster: Raster): Spot | undefined {
    const cell = this.#marked;
    return cell && overlaps(raster, { ...cell, width: 1n, height: 1n })
      ? spotOf(raster, cell)
      : undefined;
  }

  /** Without a pointer, the keyboard aims with the middle of the view, and else Go to's mark does. */
  #describeCell(raster: Raster): void {
    const byKeyboard = !this.#pointer && this.viewport.canvas.matches(':focus-visible');
    const spot = byKeyboard ? this.viewport.centre : (this.#pointer ?? this.#markedSpot(raster));
    const scene = this.#frames.shows(this.#scene, raster) ? this.#scene : undefined;
    this.#readout.show(spot ? cellAtSpot(raster, spot) : null, raster.shift, scene, byKeyboard);
  }
}
