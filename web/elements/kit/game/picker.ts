import type { CallOptions } from '../../../engine/operations.ts';
import {
  DIFFICULTIES,
  drawnProgress,
  type Difficulty,
  type PuzzleState,
} from '../../../model/state.ts';
import type { Scope } from '../element/scope.ts';
import { button, h } from '../ui/dom.ts';
import { DIFFICULTY_NAMES } from './result.ts';

/** A button for each difficulty, which puts a random puzzle in the place of the present work. */
export function difficultyRow<State extends PuzzleState>(
  scope: Scope<State>,
  draw: (difficulty: Difficulty, options: CallOptions) => Promise<Partial<State>>,
) {
  const { store, t } = scope;
  const making = scope.latestRun(t('puzzles.making'));
  const start = (difficulty: Difficulty) =>
    making.run(async (options) => {
      const puzzle = await draw(difficulty, options);
      options.signal.throwIfAborted();
      const { drawn } = store.state.progress;
      const progress = drawnProgress(difficulty, drawn ? drawn.earlier : store.state);
      store.replace({ ...puzzle, title: '', note: '', progress }, 'generated');
    });
  const buttons = DIFFICULTIES.map((difficulty) => {
    const element = button(t(DIFFICULTY_NAMES[difficulty]), () => start(difficulty));
    scope.watch(['progress'], ({ progress }) =>
      element.setAttribute('aria-current', String(progress.drawn?.difficulty === difficulty)),
    );
    return element;
  });
  const group = { class: 'row even', role: 'group', 'aria-label': t('puzzles.new') };
  return { element: h('div', group, ...buttons), start };
}

/** Restores what the random puzzles took the place of, as it was left. */
export function backButton<State extends PuzzleState>(scope: Scope<State>) {
  const { store, t } = scope;
  const back = button('', () => {
    // The button is about to hide, and would take the keyboard's focus with it.
    back.parentElement?.querySelector('button')?.focus();
    store.replace(store.state.progress.drawn!.earlier as State, 'generated');
  });
  scope.watch(['progress'], ({ mode, progress: { drawn } }) => {
    back.hidden = !drawn?.earlier;
    back.textContent = t(
      drawn?.earlier?.mode === mode ? 'puzzles.backToPuzzle' : 'puzzles.backToWork',
    );
  });
  return back;
}
