import { COLOUR_NAMES, type Colours, type Rgb } from '../../../figures/palette.ts';
import { DARK, LIGHT } from '../../../figures/themes.ts';
import { box, h } from '../ui/dom.ts';

const FORCED = '(forced-colors: active)';

/** A list that nothing holds may be collected, with its listeners. */
const queries: Record<string, MediaQueryList> = {};
const media = (query: string) => (queries[query] ??= matchMedia(query));

let sampler: CanvasRenderingContext2D | undefined;

/** Dark Reader darkens a background and lightens a text, so each is read as what it is. */
const isGround = (name: string) => ['canvas', 'surface', 'line'].includes(name);
/** From 0 to 255. */
const brightnessOf = ([red, green, blue]: Rgb) => (2 * red + 5 * green + blue) / 8;
/** Two colours that differ by less in each of their parts can't be told apart at a glance. */
const LEAST_CONTRAST = 64;

function colourOf(color: string): Rgb {
  const parts = (color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  if (color.startsWith('rgb')) return parts.map(Math.round) as Rgb;
  // A mix runs from 0 to 1. One with a sign or an exponent is left to the canvas.
  if (/^color\(srgb( [\d.]+){3}[ )]/.test(color)) {
    return parts.map((part) => Math.min(255, Math.round(255 * part))) as Rgb;
  }
  // Colours in other spaces, such as oklch(), keep their own notation: paint one to convert it.
  sampler ??= h('canvas').getContext('2d', { willReadFrequently: true })!;
  sampler.fillStyle = color;
  sampler.fillRect(0, 0, 1, 1);
  return [...sampler.getImageData(0, 0, 1, 1).data.slice(0, 3)] as Rgb;
}

/**
 * Follows the host page: light text around the element means a dark page. Docs sites switch
 * themes in their own ways, so the change is noticed through a CSS transition on hidden probes.
 */
export class Theme extends EventTarget {
  readonly #host: HTMLElement;
  readonly #frame: HTMLElement;
  readonly #pageProbe = box('probe');
  #probes: HTMLElement[] | undefined;
  #colours: Colours | undefined;
  #printing = false;

  constructor(host: HTMLElement, root: ShadowRoot, frame: HTMLElement) {
    super();
    this.#host = host;
    this.#frame = frame;
    root.append(this.#pageProbe);
    root.addEventListener('transitionend', ({ target }) => {
      if ((target as Element).matches('.probe')) this.refresh();
    });
  }

  /** Whether canvases are painted for paper. A change fires `paper`, which can't wait for a frame. */
  get printing(): boolean {
    return this.#printing;
  }

  get colours(): Colours {
    const colours = this.#screenColours;
    const unfit = this.#printing && (colours.dark || colours.forced);
    return unfit ? { ...LIGHT, font: colours.font } : colours;
  }

  /** Follows printing and forced colours until `signal` aborts. */
  follow(signal: AbortSignal): void {
    const setPrinting = (printing: boolean) => {
      if (printing === this.#printing) return;
      this.#printing = printing;
      this.dispatchEvent(new Event('paper'));
    };
    setPrinting(media('print').matches);
    addEventListener('beforeprint', () => setPrinting(true), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    media('print').addEventListener('change', ({ matches }) => setPrinting(matches), { signal });
    media(FORCED).addEventListener('change', () => this.refresh(), { signal });
  }

  #probeFor(name: string): HTMLElement {
    const probe = box('probe');
    probe.style[isGround(name) ? 'backgroundColor' : 'color'] = `var(--_${name})`;
    return this.#frame.appendChild(probe);
  }

  get #screenColours(): Colours {
    if (!this.#probes) this.refresh();
    return (this.#colours ??= this.#readColours());
  }

  #readColours(): Colours {
    const colours = {
      ...(this.#frame.classList.contains('dark') ? DARK : LIGHT),
      forced: media(FORCED).matches,
      font: getComputedStyle(this.#frame).fontFamily,
    };
    COLOUR_NAMES.forEach((name, index) => {
      const style = getComputedStyle(this.#probes![index]!);
      const color = isGround(name) ? style.backgroundColor : style.color;
      // Through a clear ground shows the page, which the theme was chosen for.
      if (!/^rgba.*, 0\)$/.test(color)) colours[name] = colourOf(color);
    });
    // Whatever has rewritten the styles, the ground tells the theme, and an ink must show on it.
    colours.dark = brightnessOf(colours.surface) < 128;
    for (const ink of ['text', 'muted', 'live', 'accent'] as const) {
      const ground = ink === 'live' ? colours.canvas : colours.surface;
      if (ground.some((part, at) => Math.abs(part - colours[ink][at]!) >= LEAST_CONTRAST)) continue;
      colours[ink] = (brightnessOf(ground) < 128 ? DARK : LIGHT)[ink];
    }
    return colours;
  }

  /** If the colours that were painted with are outdated, fires `change`, on which canvases repaint. */
  refresh(): void {
    const chosen = !media(FORCED).matches && this.#host.getAttribute('theme');
    const darkPage = brightnessOf(colourOf(getComputedStyle(this.#pageProbe).color)) > 140;
    this.#frame.classList.toggle('dark', chosen === 'dark' || (chosen !== 'light' && darkPage));
    this.#probes ??= COLOUR_NAMES.map((name) => this.#probeFor(name));
    const painted = this.#colours;
    if (!painted || JSON.stringify(painted) === JSON.stringify(this.#readColours())) return;
    this.#colours = undefined;
    this.dispatchEvent(new Event('change'));
  }
}
