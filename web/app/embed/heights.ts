import { runsUnderWay } from '../../elements/kit/element/latest-run.ts';
import type { PuzzleElement } from '../elements.ts';

/** A figure's own height in an article's column, and on a phone. */
export interface Heights {
  wide: number;
  narrow: number;
}

const WIDTHS = { wide: 700, narrow: 358 };
/** A figure that is still at work after this many frames is measured as it stands. */
const MOST_FRAMES = 180;

/** Measures a figure once its results are in. No frame is painted at the trial widths. */
export async function heightsOf(figure: PuzzleElement): Promise<Heights> {
  await figure.link();
  const isReady = () => !figure.shadowRoot!.querySelector('.waiting') && !runsUnderWay();
  for (let frames = 0; frames < MOST_FRAMES && figure.isConnected; frames++) {
    await new Promise(requestAnimationFrame);
    if (isReady()) break;
  }
  const heightAt = (width: number) => {
    Object.assign(figure.style, { width: `${width}px`, maxWidth: 'none' });
    return Math.ceil(figure.offsetHeight / 10) * 10;
  };
  const heights = { wide: heightAt(WIDTHS.wide), narrow: heightAt(WIDTHS.narrow) };
  figure.removeAttribute('style');
  return heights;
}
