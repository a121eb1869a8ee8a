import { callWith } from '../engine/client.ts';
import type { Call } from '../engine/operations.ts';
import { checkSize, pngFile, SIZES, svgFile } from '../figures/index.ts';
import { choiceOf, choicesIn, subjectOf } from '../figures/request.ts';
import { message, translator } from '../messages/index.ts';
import { minesState } from '../model/mines.ts';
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
  /** `svg` is the default. `png` is for XorLife's seeds, generations and sheets. */
  format?: 'svg' | 'png' | undefined;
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

/** A picture, as the text of an SVG file or the bytes of a PNG. It never solves a linked puzzle. */
export function draw(
  source: Drawable,
  options: DrawOptions & { format: 'png' },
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
    const file = choiceOf('format', given.format, ['svg', 'png']) === 'png' ? pngFile : svgFile;
    const [k, lastK] = [given.k, given.lastK].map((value) =>
      value == null ? undefined : whole(value, message('library.k'), 'bad-k'),
    );
    const settings = { t: translator(checked.lang), ask, size, ...choices };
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
