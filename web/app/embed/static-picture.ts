import { canvasOf } from '../../elements/kit/canvas/figure-canvas.ts';
import { callWith } from '../../engine/client.ts';
import { DIAGRAMS, figureOf, MAPS, svgOf } from '../../figures/index.ts';
import type { PuzzleState } from '../../model/state.ts';
import { t } from '../language.ts';
import type { ViewSettings } from '../puzzles/page-puzzle.ts';

/** A static picture of what a view shows. It gives no answer away. */
export interface StaticPicture {
  description: string;
  svg: string;
  svgAddress: string;
  /** Markdown renderers let no SVG through as a `data:` address. */
  pngAddress(): string;
}

/** Few cells are smaller as vectors than as an image, and stay sharp at any size. */
const MOST_RUNS = 300;

export const dataAddress = (type: string, bytes: Uint8Array) =>
  `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;

export async function staticPictureOf(
  state: PuzzleState,
  view: ViewSettings,
  signal: AbortSignal,
): Promise<StaticPicture> {
  const figure = await figureOf(state, {
    t,
    ask: callWith({ signal }),
    diagram: DIAGRAMS.find((each) => each === view.diagram),
    map: MAPS.find((each) => each === view.map),
    marks: view.marks,
  });
  const svg = await svgOf(figure, MOST_RUNS);
  return {
    description: figure.description,
    svg,
    svgAddress: dataAddress('image/svg+xml', new TextEncoder().encode(svg)),
    pngAddress: () => canvasOf(figure).toDataURL(),
  };
}
