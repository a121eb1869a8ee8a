import { OddgridError } from '../../../engine/error.ts';
import type { CallOptions } from '../../../engine/operations.ts';
import { message } from '../../../messages/index.ts';
import { population } from '../../../model/cells.ts';
import type { Difficulty, XorLifeState } from '../../../model/state.ts';
import { noteProgress } from '../../kit/element/progress.ts';
import type { Scope } from '../../kit/element/scope.ts';
import type { Chance } from '../../kit/game/chance.ts';
import { backButton, difficultyRow } from '../../kit/game/picker.ts';
import { box, button, choices, h } from '../../kit/ui/dom.ts';
import { inMode } from '../growth.ts';
import { randomQuestion } from './levels.ts';
import type { PuzzleMode } from './statement.ts';

export const randomPuzzle = (
  mode: PuzzleMode,
  difficulty: Difficulty,
  options: CallOptions,
  chance?: Chance,
) => inMode(randomQuestion(mode, difficulty, chance), mode, options);

const newPuzzles = (scope: Scope<XorLifeState>, mode: () => PuzzleMode) =>
  difficultyRow(scope, (difficulty, options) => randomPuzzle(mode(), difficulty, options));

/** In the explorer: make a puzzle of what is shown, or generate one. */
export function puzzlePanel(scope: Scope<XorLifeState>, generates: boolean) {
  const { store, t } = scope;
  const making = scope.latestRun(t('puzzles.making'));
  scope.watch(['cells', 'rule', 'k'], () => making.forget());
  const fromSeed = (mode: PuzzleMode) =>
    making.run(async (options) => {
      if (!population(store.state.cells)) {
        throw new OddgridError('bad-pattern', message('puzzles.emptySeed'));
      }
      store.replace(await inMode(store.state, mode, options), 'generated');
    });
  const offer = (mode: PuzzleMode, name: string) =>
    h(
      'div',
      { class: 'stack tight', role: 'group', 'aria-label': name },
      box('label', name),
      generates && newPuzzles(scope, () => mode).element,
      button(t('puzzles.fromSeed'), () => fromSeed(mode)),
    );
  return [offer('find-seed', t('findSeed.name')), offer('predict', t('predict.name'))];
}

/** Under a puzzle: another one, the way back, or the way out. */
export function otherPuzzles(scope: Scope<XorLifeState>, mode: PuzzleMode) {
  if (!scope.controls || scope.readonly || scope.help) return null;
  const { store, t } = scope;
  const opening = scope.latestRun(t('puzzles.opening'));
  scope.watch(['cells', 'rule', 'k'], () => opening.forget());
  const explore = () =>
    opening.run(async (options) => {
      const explored = await inMode(store.state, 'explore', options);
      // Undo and Recent lead back to a puzzle whose answer has been seen.
      if (!store.state.progress.solved) noteProgress(store, { revealed: true });
      store.replace(explored, 'generated');
    });
  let next = mode;
  const levels = newPuzzles(scope, () => next);
  const names = [
    ['find-seed', t('findSeed.name')],
    ['predict', t('predict.name')],
  ] as const;
  const kinds = choices<PuzzleMode>(t('explorer.puzzleKind'), [...names], (chosen) => {
    kinds.show((next = chosen));
    if (chosen !== mode) void levels.start(store.state.progress.drawn?.difficulty ?? 'easy');
  });
  kinds.show(mode);
  return box(
    'pane stack',
    box('label', t('puzzles.another')),
    scope.page && kinds.element,
    levels.element,
    backButton(scope),
    // An author's puzzle keeps its answer out of reach.
    (scope.page || scope.authoredMode() === 'explore') && button(t('puzzles.explore'), explore),
  );
}
