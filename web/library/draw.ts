import { callWith } from '../engine/client.ts';
import type { Call } from '../engine/operations.ts';
import { checkSize, FILES, SIZES } from '../figures/index.ts';
import { choiceOf, choicesIn, subjectOf } from '../figures/request.ts';
import { message, translator } from '../messages/index.ts';
import { minesState } from '../model/mines.ts';
import type { Extent } from '../model/plane.ts';
import { mapText, patternText, refuse, whole, type Grid, type Whole } from './arguments.ts';
import { withOptions, type RuleOptions } from './options.ts';

/** A pattern, a Mine-Sweeper II input or a link, as text; or the maps of an input, each apart. */
export type Drawable = Grid | { a: Grid; b?: Grid | undefined; output?: Grid | undefined };

export interface DrawOptions extends RuleOptions {
  /** By default the text's own K, or else 0. A string such as `0..15` gives a sheet. */
  k?: Whole | undefined;
  /** Gives a sheet of the generations from `k` to this one. */
  lastK?: Whole | undefined;
  /** The picture's longer side in pixels, from 16 to 8192. The default is 640. */
  size?: number | undefined;
  theme?: 'light' | 'dark' | undefined;
  /** `view`, the default, is the area that a link has in view, or else the whole. */
  part?: 'view' | 'whole' | 'seed' | undefined;
  diagram?: 'two-steps' | 'classes' | 'links' | undefined;
  /** One mine map alone. */
  map?: 'a' | 'b' | 'output' | undefined;
  /** The cells to draw. The seed's top-left cell is (0, 0). */
  window?: { x: Whole; y: Whole; width: Whole; height: Whole } | undefined;
  /** Cells to ring, each with an optional label: `0,0 P; 2,-1 Q`. */
  marks?: string | undefined;
  /** `svg` is the default. `png` is for XorLife, and `gif` loops through a range of K. */
  format?: 'svg' | 'png' | 'gif' | undefined;
}

async function drawableState(ask: Call, { a, b = a, output }: Exclude<Drawable, Grid>) {
  const pair = { a: mapText(a, message('library.mapA')), b: mapText(b, message('library.mapB')) };
  const maps = await ask('readMines', pair);
  const state = minesState(maps.a, maps.b);
  if (output === undefined) return state;
  const answer = mapText(output, message('library.answer'));
  const { map, reason } = await ask('checkMines', { ...maps, answer, strict: false });
  return { ...state, output: map ?? refuse(reason!, 'bad-map') };
}

async function extentIn(ask: Call, window: NonNullable<DrawOptions['window']>): Promise<Extent> {
  const part = (field: keyof Extent) => {
    if (window[field] == null) refuse(message('figure.notWindow'));
    const text = String(whole(window[field], message('library.ofView', { field })));
    return ask('readWhole', { text, as: 'coordinate' });
  };
  const [x, y] = [await part('x'), await part('y')];
  const [width, height] = [await part('width'), await part('height')];
  return width > 0n && height > 0n ? { x, y, width, height } : refuse(message('figure.notWindow'));
}

/** A picture, as the text of an SVG or the bytes of a PNG or GIF. It never solves a linked puzzle. */
export function draw(
  source: Drawable,
  options: DrawOptions & { format: 'png' | 'gif' },
): Promise<Uint8Array>;
export function draw(source: Drawable, options?: DrawOptions & { format?: 'svg' }): Promise<string>;
export function draw(source: Drawable, options?: DrawOptions): Promise<string | Uint8Array>;
export function draw(source: Drawable, options?: DrawOptions): Promise<string | Uint8Array> {
  return withOptions(options, async (checked) => {
    const ask: Call = callWith(checked);
    const given = options ?? {};
    const size = given.size ?? SIZES.usual;
    checkSize(size);
    const choices = choicesIn({ ...given });
    const file = FILES[choiceOf('format', given.format, ['svg', 'png', 'gif']) ?? 'svg'];
    const [k, lastK] = [given.k, given.lastK].map((value) =>
      value == null ? undefined : whole(value, message('library.k'), 'bad-k'),
    );
    const window = given.window == null ? undefined : await extentIn(ask, given.window);
    const marks = given.marks ?? '';
    if (typeof marks !== 'string') refuse(message('marks.bad', { text: typeof marks }));
    const settings = { t: translator(checked.lang), ask, size, window, marks, ...choices };
    if (typeof source === 'string' || Array.isArray(source)) {
      const wanted = { k, lastK, rule: checked.rule, ...choices };
      const subject = await subjectOf(ask, patternText(source), wanted);
      return file(subject.state, { ...settings, lastK: subject.lastK });
    }
    if (typeof source !== 'object' || !source || !('a' in source)) {
      refuse(message('figure.notSource'));
    }
    if ((k ?? lastK ?? checked.rule) !== undefined) refuse(message('figure.onlyPatterns'));
    const map = choices.map ?? (source.b === undefined ? 'a' : undefined);
    return file(await drawableState(ask, source), { ...settings, map });
  });
}
