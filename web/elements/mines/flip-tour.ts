import { flipsBetween, placesOf, population, type Cells, type Place } from '../../model/cells.ts';
import { rowAndColumn } from '../kit/game/places.ts';
import { box, button, fill, iconButton } from '../kit/ui/dom.ts';
import type { MinesScope } from './card.ts';
import { isLarge } from './stage.ts';

/** Steps through the flips of a large board in reading order, round and round, either way. */
export function flipTour(scope: MinesScope, shown: () => Cells, visit: (place: Place) => void) {
  const { store, t } = scope;
  const caption = box('grow small');
  /** A place and not a number, so that the tour goes on from there after an edit. */
  let at: Place | undefined;

  function step(forward: boolean) {
    const places = () => placesOf(flipsBetween(store.state.b, shown()));
    const total = population(flipsBetween(store.state.b, shown()));
    let behind = 0;
    for (const [x, y] of at ? places() : []) {
      const order = y - at![1] || x - at![0];
      if (order > 0 || (!order && !forward)) break;
      behind++;
    }
    const index = (forward ? behind : behind + total - 1) % total;
    let passed = 0;
    for (at of places()) if (passed++ === index) break;
    if (!at) return;
    visit(at);
    const words = t('mines.flipAt', { index: index + 1, total, ...rowAndColumn(at) });
    fill(caption, words);
    scope.notices.announce(words);
  }

  const element = box(
    'row tour',
    button(t('mines.previousFlip'), () => step(false), { face: '‹' }),
    button(t('mines.nextFlip'), () => step(true), { icon: 'dive' }),
    caption,
    iconButton(t('mines.wholeMap'), 'fit', () => store.adjust({ camera: null })),
  );
  scope.watch(['b'], () => (at = undefined));
  return {
    element,
    /** Call it when the map that is shown has changed. */
    refresh(flips: number) {
      element.hidden = !flips || !isLarge(store.state.b);
      fill(caption);
    },
  };
}
