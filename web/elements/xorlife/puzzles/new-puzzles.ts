import { OddgridError } from '../../../engine/error.ts';
import { message } from '../../../messages/index.ts';
import { population } from '../../../model/cells.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { noteProgress } from '../../kit/element/progress.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { backButton, difficultyRow } from '../../kit/game/picker.ts';
import { box, button, h } from '../../kit/ui/dom.ts';
import { inMode } from '../growth.ts';
import { randomQuestion } from './levels.ts';
import type { PuzzleMode } from './statement.ts';

const newPuzzles = (scope: Scope<XorLifeState>, mode: PuzzleMode) =>
  difficultyRow(scope, (difficulty, options) =>
    inMode(randomQuestion(mode, difficulty), mode, options),
  );

/** In the explorer: generate a puzzle, or make one of what is shown. */
export function puzzlePanel(scope: Scope<XorLifeState>) {
  const { store, t } = scope;
  const making = scope.latestRun(t('puzzles.making'));
  scope.watch(['cells', 'rule', 'k'], () => making.forget());
  const fromSeed = (mode: PuzzleMode) =>
    making.run(async (options) => {
      if (!population(store.state.cells)) {
        throw new OddgridError('bad-pattern', message('puzzles.emptySeed'));
      }
      store.replace(await inMode(store.state, mode, options));
    });
  const offer = (mode: PuzzleMode, name: string) =>
    h(
      'div',
      { class: 'stack tight', role: 'group', 'aria-label': name },
      box('label', name),
      newPuzzles(scope, mode),
      button(t('puzzles.fromSeed'), () => fromSeed(mode)),
    );
  return [offer('find-seed', t('findSeed.name')), offer('predict', t('predict.name'))];
}

/** Under a puzzle: another one, the way back, or the way out. */
export function otherPuzzles(scope: Scope<XorLifeState>, mode: PuzzleMode) {
  if (!scope.controls || scope.readonly) return null;
  const { store, t } = scope;
  const opening = scope.latestRun(t('puzzles.opening'));
  scope.watch(['cells', 'rule', 'k'], () => opening.forget());
  const explore = () =>
    opening.run(async (options) => {
      const explored = await inMode(store.state, 'explore', options);
      // Undo and Recent lead back to a puzzle whose answer has been seen.
      if (!store.state.progress.solved) noteProgress(store, { revealed: true });
      store.replace(explored);
    });
  return box(
    'pane stack',
    box('label', t('puzzles.another')),
    newPuzzles(scope, mode),
    backButton(scope),
    // An author's puzzle keeps its answer out of reach.
    (scope.page || scope.authoredMode() === 'explore') && button(t('puzzles.explore'), explore),
  );
}
