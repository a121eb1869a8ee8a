import { runsUnderWay } from '../../elements/kit/element/latest-run.ts';
import { h } from '../../elements/kit/ui/dom.ts';
import type { PuzzleElement } from '../elements.ts';

/** A figure's own height in an article's column, and on a phone. */
export interface Heights {
  wide: number;
  narrow: number;
}

const WIDTHS = {
  wide: [700, 560],
  /** From a 320-pixel phone's column between wide margins, to the widest in which the parts are stacked. */
  narrow: [240, 288, 390, 516],
};
/** In CSS pixels. The reader's fonts may be wider than ours, and take a line more. */
const SLACK = 20;
const TALLEST = 2000;
/** A figure that is still at work after this many frames is measured as it stands. */
const MOST_FRAMES = 180;

/**
 * Measures a figure once its results are in: its own height, and then as much more as it needs when
 * it is fitted to a box. No frame is painted at the trial sizes.
 */
export async function heightsOf(figure: PuzzleElement): Promise<Heights> {
  await figure.link();
  const root = figure.shadowRoot!;
  const isReady = () => !root.querySelector('.waiting') && !runsUnderWay();
  for (let frames = 0; frames < MOST_FRAMES && figure.isConnected; frames++) {
    await new Promise(requestAnimationFrame);
    if (isReady()) break;
  }
  const frame = root.querySelector<HTMLElement>('.frame')!;
  const setWidth = (width: number) => {
    Object.assign(figure.style, { width: `${width}px`, maxWidth: 'none' });
    // A phone's buttons are larger.
    frame.style.setProperty('--_control', width < WIDTHS.wide[1]! ? '42px' : '');
  };
  const ownHeight = (width: number) => {
    setWidth(width);
    return Math.ceil(figure.offsetHeight / 10) * 10;
  };
  const own = { wide: ownHeight(WIDTHS.wide[0]!), narrow: ownHeight(WIDTHS.narrow[0]!) };

  // The element fits itself to a picture as soon as its observer has heard of one.
  const picture = figure.appendChild(h('img'));
  await Promise.resolve();
  const scrolls = () =>
    [...root.querySelectorAll('.content, .side')].some((it) => it.scrollHeight > it.clientHeight);
  const fittedHeight = (least: number, width: number) => {
    setWidth(width);
    let height = least - SLACK;
    for (; height < TALLEST; height += 10) {
      figure.style.height = `${height}px`;
      if (!scrolls()) break;
    }
    return height + SLACK;
  };
  const wide = WIDTHS.wide.reduce(fittedHeight, own.wide);
  const narrow = WIDTHS.narrow.reduce(fittedHeight, Math.max(own.narrow, wide));
  picture.remove();
  for (const each of [figure, frame]) each.removeAttribute('style');
  return { wide, narrow };
}
