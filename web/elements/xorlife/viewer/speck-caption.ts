import { callWith } from '../../../engine/client.ts';
import { liveReach } from '../../../figures/xorlife/live-reach.ts';
import { message, type Message } from '../../../messages/index.ts';
import { digitCount } from '../../../messages/numbers.ts';
import { longerSide, type Point } from '../../../model/plane.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { fill, h } from '../../kit/ui/dom.ts';
import type { Drawn } from './paper.ts';
import { raised } from './readout.ts';
import { motifOf, specksOf, type Motif } from './specks.ts';

/** A longer number of steps says less than the size that they reach. */
const MOST_NAMED_STEPS = 999_999n;

/** What a speck stands for. */
export function speckInWords(motif: Motif | undefined): Message {
  if (!motif) return message('viewer.speckOfCells');
  const { steps, extent } = motif;
  const side = longerSide(extent);
  if (side === 1n) return message('viewer.speckIsCell');
  if (!steps) return message('viewer.speckIsSeed');
  if (steps <= MOST_NAMED_STEPS) return message('viewer.speckIsStep', { steps });
  return message('viewer.speckIsVast', { exponent: String(digitCount(side - 1n) - 1) });
}

/** Explains a picture that is only a few specks. Pressing it calls `zoom` for the middle one. */
export function speckCaption(
  scope: Scope<XorLifeState>,
  canvas: HTMLElement,
  zoom: (near: Point, motif: Motif | undefined) => void,
) {
  const { t } = scope;
  const element = h('button', { type: 'button', class: 'chip specks', hidden: true });
  const measuring = scope.latestRun();
  let shown: Drawn | undefined;
  /** The seed's live cells are measured once, and only when a caption needs them. */
  let measured: { sceneId: number; reach: Awaited<ReturnType<typeof liveReach>> } | undefined;

  function hide(): void {
    if (element.matches(':focus-visible')) canvas.focus();
    element.hidden = true;
  }

  return {
    element,
    /** `drawn` is the frame on screen, if it is of this generation and this zoom. */
    show(drawn: Drawn | undefined) {
      if (drawn === shown) return;
      shown = drawn;
      measuring.cancel();
      const specks = drawn && specksOf(drawn.frame, drawn.raster);
      if (!specks) return hide();
      const { id, seed, rule, k } = drawn.scene;
      void measuring.run(async (options) => {
        if (measured?.sceneId !== id) {
          hide();
          const reach = await liveReach(callWith(options), { cells: seed, rule, k });
          measured = { sceneId: id, reach };
        }
        const motif = motifOf(specks, k, measured.reach);
        const offer = h('b', {}, t('viewer.zoomToSpeck'));
        fill(element, ...raised(t(speckInWords(motif))), ' ', offer);
        element.onclick = () => zoom(specks.middle, motif);
        element.hidden = false;
      });
    },
  };
}
