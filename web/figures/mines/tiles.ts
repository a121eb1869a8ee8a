import { mix, perColours, rgb, type Colours } from '../palette.ts';
import type { Sprite, Surface } from '../surface.ts';

/** Looks 0 to 8 are the safe cells with those numbers. */
export const MINE = 9;
/** Added to the look of a flipped cell. */
export const FLIPPED = 10;

/** The colours that players know for 1 to 8, each with a contrast of 4.5 or more on its tile. */
const NUMBER_COLOURS = {
  light: [0x1d56d6, 0x1b7535, 0xc9271f, 0x2a2490, 0x84211a, 0x0a7078, 0x1c1a2e, 0x626070],
  dark: [0x74abff, 0x68d18b, 0xff8578, 0xbba6ff, 0xeeae6a, 0x58d4d6, 0xf2f0fa, 0xaeacbd],
};

const TILE = 'M-39-50h78q11 0 11 11v78q0 11-11 11h-78q-11 0-11-11v-78q0-11 11-11z';
const SPIKES = 'M-29 0h58M0-29v58M-19-19l38 38M-19 19l38-38';
const BODY = 'M-20 0a20 20 0 1 0 40 0 20 20 0 1 0-40 0';
const GLINT = 'M-12-7a5 5 0 1 0 10 0 5 5 0 1 0-10 0';
/** A frame and a folded corner: shapes, so that the mark needs no sense of colour. */
const FLIP_MARK = `${TILE}M-45-18v63h90v-90h-63z`;
const OUTLINE = `${TILE}M-46-46v92h92v-92z`;

export const tileColour = ({ surface, text, dark }: Colours) =>
  mix(surface, text, dark ? 0.07 : 0.045);

function paintTile(surface: Surface, look: number, colours: Colours, small: boolean): void {
  const { text, accent, dark, forced } = colours;
  const [content, flipped] = [look % FLIPPED, look >= FLIPPED];
  const ground =
    content === MINE ? mix(colours.surface, text, dark ? 0.24 : 0.19) : tileColour(colours);
  surface.path(TILE, mix(ground, accent, flipped ? 0.1 : 0));
  if (forced) surface.path(OUTLINE, mix(colours.surface, text, 0.5));
  if (content === MINE) {
    surface.path(SPIKES, text, 6.5);
    surface.path(BODY, text);
    surface.path(GLINT, colours.surface);
  } else if (content) {
    const ink = forced ? text : rgb(NUMBER_COLOURS[dark ? 'dark' : 'light'][content - 1]!);
    surface.text(String(content), [0, 0], ink, { size: small ? 82 : 58, bold: true });
  }
  if (flipped) surface.path(FLIP_MARK, accent);
}

const setsFor = perColours(() => new Map<string, Sprite[]>());

/** The tile of each look, for cells of `size` pixels, of which `ratio` make a CSS pixel. */
export function tileSet(colours: Colours, size: number, ratio: number): Sprite[] {
  const [small, gap] = [size < 20 * ratio, Math.round(ratio * (size < 30 * ratio ? 1 : 2))];
  const [sets, key] = [setsFor(colours), `${small} ${gap}`];
  const tile = (look: number): Sprite => ({
    gap,
    paint: (surface) => paintTile(surface, look, colours, small),
  });
  if (!sets.has(key))
    sets.set(
      key,
      Array.from({ length: 2 * FLIPPED }, (_, look) => tile(look)),
    );
  return sets.get(key)!;
}
