import type { Store } from '../elements/kit/element/store.ts';
import { box, button, fill, h } from '../elements/kit/ui/dom.ts';
import { isTask } from '../model/puzzles.ts';
import type { PuzzleState } from '../model/state.ts';
import { t } from './language.ts';
import { PAGES } from './puzzles/index.ts';

/** Titles that the user typed for a puzzle, and so has thought about. */
const chosenTitles = new Set<string>();

export function noteChosenTitle(state: PuzzleState): void {
  if (isTask(state)) chosenTitles.add(state.title);
}

/** A pattern's file names its seed, as in "Glider", and the title stays when it becomes a puzzle. */
const mayGiveAway = (state: PuzzleState) =>
  PAGES[state.puzzle].titleMaySpoil &&
  isTask(state) &&
  !!state.title &&
  !chosenTitles.has(state.title);

/** Warns, until `signal`, while the title may give the puzzle away. It offers to remove it. */
export function spoilerWarning(
  store: Store<PuzzleState>,
  signal: AbortSignal,
  onRemove: () => void,
) {
  const warning = box('warning strip');
  const remove = () => {
    store.commit({ title: '' });
    onRemove();
  };
  const show = () => {
    const { title } = store.state;
    warning.hidden = !mayGiveAway(store.state);
    fill(
      warning,
      h('span', {}, t('share.spoiler', { title })),
      button(t('share.removeTitle'), remove),
    );
  };
  store.listen(show, signal);
  show();
  return warning;
}
