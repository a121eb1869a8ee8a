import type { Raster, Screen, Spot } from '../../../figures/camera.ts';
import * as lens from '../../../figures/camera.ts';
import type { Mark } from '../../../figures/figure.ts';
import { paintMarks, withMarks } from '../../../figures/marks.ts';
import type { Colours } from '../../../figures/palette.ts';
import { closingOn, fixedAt, type Anchor } from '../../../figures/zoom.ts';
import type { Camera, Extent, Point } from '../../../model/plane.ts';
import { soon, whenIdle } from '../element/scheduler.ts';
import type { Surroundings } from '../element/scope.ts';
import { watchSight } from '../element/sight.ts';
import { box, h, iconButton, type Child } from '../ui/dom.ts';
import { pictureOn } from './canvas-surface.ts';
import { cleared, followScreen, onPaper } from './screen.ts';
import { listenForInput, type InputOptions } from './viewport-input.ts';

const ZOOM_MS = 140;
/** Two fingers that only pan change their distance by less than this many doublings. */
const PINCH_SLACK = 0.15;

/** Where a view's camera is kept. Views that share one move together if each is redrawn. */
export interface CameraHolder {
  get(): Camera | null;
  set(camera: Camera | null): void;
}

/** Keeps a zoom from ending on empty space. */
export interface Steering {
  /** The cell that zooming in at `spot` should keep in sight, once one is known. */
  target(spot: Spot): Point | undefined;
  /** The reader has moved the view in some other way. */
  release(): void;
}

export interface ViewportOptions extends InputOptions {
  label: string;
  /** What "fit" shows. */
  extent(): Extent;
  /** The context is cleared and counts in device pixels. */
  paint(context: CanvasRenderingContext2D, raster: Raster, colours: Colours): void;
  /** In place of the first painting, asks for what is to be painted. `redraw` once that has come. */
  prepare?(raster: Raster): void;
  /** By default the view keeps a camera of its own. */
  camera?: CameraHolder;
  /** The largest that fitting makes a cell, in CSS pixels. */
  fittedCell?: number;
  steering?: Steering;
}

interface Flight {
  cameraAt: (done: number) => Camera;
  start: number;
  duration: number;
}

function ownCamera(): CameraHolder {
  let camera: Camera | null = null;
  return { get: () => camera, set: (next) => (camera = next) };
}

/** A canvas over the plane, moved by mouse, touch and keyboard. */
export class Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly element: HTMLElement;
  /** Painted over the picture, and kept in a fitted view. `redraw` after a change. */
  marks: Mark[] = [];
  readonly #around: Surroundings;
  readonly #options: ViewportOptions;
  readonly #holder: CameraHolder;
  readonly #claimSwipes: () => void;
  #screen: Screen = { width: 0, height: 0, ratio: 1 };
  /** The last camera that this view gave to the holder. */
  #stored: Camera | null = null;
  /** The camera during a pinch or a flight; the holder gets it only when it comes to rest. */
  #moving: Camera | undefined;
  #flight: Flight | undefined;
  /** How many doublings the pinch under way has zoomed in. */
  #pinched = 0;
  #hasBeenLaidOut = false;
  #isNear = false;
  /** Whether a painting has been put off while the canvas is out of sight. */
  #isOutdated = false;
  #frameRequest = 0;

  constructor(around: Surroundings, options: ViewportOptions) {
    this.#around = around;
    this.#options = options;
    this.#holder = options.camera ?? ownCamera();
    this.canvas = h('canvas', { tabindex: 0, role: 'application', 'aria-label': options.label });
    this.element = box('viewport', this.canvas);
    const see = (isNear: boolean) => {
      this.#isNear = isNear;
      if (isNear && this.#isOutdated) this.redraw();
    };
    watchSight(this.canvas, see, around.signal);
    this.canvas.onfocus = this.canvas.onblur = () => this.redraw();
    around.theme.addEventListener('change', () => this.redraw(), { signal: around.signal });
    around.theme.addEventListener('paper', () => this.#paint(), { signal: around.signal });
    followScreen(this.canvas, around.signal, (screen) => this.#resize(screen));
    this.#claimSwipes = listenForInput(this, options);
  }

  get camera(): Camera {
    const held = this.#holder.get();
    return this.#moving ?? (held ? lens.adapted(held, this.#screen) : this.fitted);
  }

  /** The camera that shows all of the extent. */
  get fitted(): Camera {
    const closest = -Math.log2(this.#options.fittedCell ?? 32);
    return lens.fitted(this.#subject, this.#screen, closest, 6);
  }

  get raster(): Raster {
    return lens.rasterOf(this.camera, this.#screen, !this.#moving);
  }

  get isFitted(): boolean {
    return !this.#holder.get();
  }

  get isMoving(): boolean {
    return !!(this.#moving ?? this.#flight);
  }

  get centre(): Spot {
    return [this.#screen.width / 2, this.#screen.height / 2];
  }

  /** Zoom and fit buttons, and any others, over a corner of the picture. */
  addTools(...more: Child[]): HTMLElement {
    const { t } = this.#around;
    const tools = box(
      'tools',
      iconButton(t('view.zoomIn'), 'plus', () => this.zoomBy(1)),
      iconButton(t('view.zoomOut'), 'minus', () => this.zoomBy(-1)),
      iconButton(t('view.fit'), 'fit', () => this.moveTo(null)),
      ...more,
    );
    this.element.append(tools);
    return tools;
  }

  /** Out of sight, only a motion need keep in step with the screen. */
  redraw(): void {
    if (!this.#isNear && !this.isMoving) this.#paintSoon();
    else this.#frameRequest ||= requestAnimationFrame(() => this.#paint());
  }

  moveTo(camera: Camera | null): void {
    this.#options.steering?.release();
    this.#rest(camera);
  }

  panBy(pixels: Spot): void {
    this.moveTo(lens.panned(this.camera, this.raster, pixels));
  }

  /** Zooms in at `spot` by `doublings`, or out when negative. */
  zoomBy(doublings: number, spot = this.centre, steered = doublings >= 0): void {
    // Quick steps add up, but a step during a long flight starts from what is in sight.
    const heading = this.#flight?.duration === ZOOM_MS ? this.#flight.cameraAt(1) : this.camera;
    const zoom = this.#withinReach(heading.zoom - doublings);
    this.flyTo(this.#anchor(spot, zoom, steered), zoom);
  }

  /** Follows two fingers, whose midpoint moved and whose distance grew by `factor`. */
  pinch(from: Spot, to: Spot, factor: number): void {
    this.#pinched += Math.log2(factor);
    const zoom = this.#withinReach(this.camera.zoom - Math.log2(factor));
    const { point, to: spot } = this.#anchor(from, zoom, this.#pinched > PINCH_SLACK);
    const moved: Spot = [spot[0] + to[0] - from[0], spot[1] + to[1] - from[1]];
    this.#flight = undefined;
    this.#moving = lens.cameraWith(point, moved, zoom, this.#screen);
    this.redraw();
  }

  /** Settles on the nearest crisp zoom. */
  endPinch(spot: Spot): void {
    if (this.#moving) this.zoomBy(0, spot, this.#pinched > PINCH_SLACK);
    this.#pinched = 0;
  }

  flyTo({ point, from, to }: Anchor, zoom: number, duration = ZOOM_MS): void {
    const first = this.camera.zoom;
    const last = lens.crispZoom(zoom, this.#screen.ratio);
    const cameraAt = (done: number) => {
      const between = done < 1 ? first + (last - first) * done : last;
      return lens.cameraWith(point, lens.along(from, to, done), between, this.#screen);
    };
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return this.#rest(cameraAt(1));
    this.#flight = { cameraAt, start: performance.now(), duration };
    this.redraw();
  }

  /** Ends a flight where it is. */
  halt(): void {
    if (this.#moving) this.moveTo(this.#moving);
    else this.followHolder();
  }

  /** Drops any motion, for the camera that the holder has been given from outside. */
  followHolder(): void {
    this.#options.steering?.release();
    this.#moving = this.#flight = undefined;
    this.redraw();
  }

  get #subject(): Extent {
    return withMarks(this.#options.extent(), this.marks);
  }

  #anchor(spot: Spot, zoom: number, steered: boolean): Anchor {
    const { raster, camera } = this;
    const { steering } = this.#options;
    if (!steered) steering?.release();
    const cell = steered && steering?.target(spot);
    return cell ? closingOn(raster, cell, spot, camera.zoom - zoom) : fixedAt(raster, spot);
  }

  #rest(camera: Camera | null): void {
    let next = camera && lens.withView(camera, this.#screen);
    if (next && this.#options.confined && this.#screen.width) {
      next = next.zoom < this.fitted.zoom ? lens.confined(next, this.#options.extent()) : null;
    }
    this.#moving = this.#flight = undefined;
    this.#holder.set((this.#stored = next));
    this.redraw();
  }

  /** From the closest zoom out to the fitted size, or an eighth of it on the open plane. */
  #withinReach(zoom: number): number {
    const farthest = Math.max(
      this.camera.zoom,
      this.fitted.zoom + (this.#options.confined ? 0 : 3),
    );
    return Math.min(Math.max(zoom, lens.CLOSEST_ZOOM), farthest);
  }

  /** A zoom that was chosen in this view stays as it is. One from a link keeps its area. */
  #resize(screen: Screen): void {
    this.#screen = screen;
    if (this.#stored && this.#stored === this.#holder.get()) {
      this.#holder.set((this.#stored = lens.withView(this.#stored, screen)));
    }
    if (this.#hasBeenLaidOut) {
      if (this.#isNear) return this.#paint();
      // When the host shifts by part of a pixel, every canvas below may gain or lose one.
      this.#isOutdated = true;
      return whenIdle(this.#catchUp, this.canvas, this.#around.signal);
    }
    if (!screen.width || !screen.height) return;
    this.#hasBeenLaidOut = true;
    if (this.#options.prepare) this.#options.prepare(this.raster);
    else this.#paintSoon();
  }

  #paintSoon(): void {
    this.#isOutdated = true;
    soon(this.#catchUp, this.#around.signal);
  }

  readonly #catchUp = () => this.#isOutdated && this.#paint();

  #paint(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.#isOutdated = false;
    if (this.#around.signal.aborted || !this.#screen.width || !this.#screen.height) return;
    if (this.#flight) {
      const { cameraAt, start, duration } = this.#flight;
      const done = (performance.now() - start) / duration;
      if (done >= 1) this.#rest(cameraAt(1));
      else this.#moving = cameraAt(done * done * (3 - 2 * done));
      this.redraw();
    }
    this.#claimSwipes();
    const { printing, colours } = this.#around.theme;
    const subject = printing && this.isFitted ? this.#subject : undefined;
    const raster = printing ? onPaper(this.raster, subject) : this.raster;
    const context = cleared(this.canvas, raster);
    context.save();
    this.#options.paint(context, raster, colours);
    context.restore();
    paintMarks(pictureOn(context, raster, colours), this.marks);
  }
}
