import type { Scope, View } from '../elements/kit/element/scope.ts';
import { box, h, type Child } from '../elements/kit/ui/dom.ts';
import { steps } from '../elements/mines/lesson.ts';
import { countPanel } from '../elements/xorlife/explorer/count-panel.ts';
import { kPanel } from '../elements/xorlife/explorer/k-panel.ts';
import { seedPanel } from '../elements/xorlife/explorer/seed-panel.ts';
import { lesson } from '../elements/xorlife/lesson/lesson.ts';
import type { MinesState, PuzzleState, XorLifeState } from '../model/state.ts';
import { tutorialAddress } from './language.ts';

/** The way to the editorial, above the method on the reader's own input. */
function learnView<State extends PuzzleState>(
  { t, store }: Scope<State>,
  idea: 'learn.xorLife' | 'learn.mines',
  ...parts: Child[]
) {
  const href = tutorialAddress(store.state.puzzle);
  const editorial = h('a', { class: 'button primary', href }, t('learn.editorial'));
  const lead = box('stack', h('h2', {}, t('diagram.how')), h('p', { class: 'prose' }, t(idea)));
  return box('learn stack', box('lead', lead, editorial), ...parts);
}

export const xorLifeLearn: View<XorLifeState> = (scope) => {
  const count = countPanel(scope);
  const input = box(
    'input',
    seedPanel(scope),
    box('', count.element, kPanel(scope, [count.counting])),
  );
  return learnView(scope, 'learn.xorLife', input, ...lesson(scope));
};

export const minesLearn: View<MinesState> = (scope) =>
  learnView(scope, 'learn.mines', ...steps(scope));
