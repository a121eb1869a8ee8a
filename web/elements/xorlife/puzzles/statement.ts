import { brief } from '../../../messages/numbers.ts';
import { tapsOf } from '../../../model/rule.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, fill, h } from '../../kit/ui/dom.ts';
import { ruleInWords } from '../rules.ts';

export type PuzzleMode = Exclude<XorLifeState['mode'], 'explore'>;

/** What a puzzle asks, and under which rule. Both follow the state. */
export function statementOf(
  scope: Scope<XorLifeState>,
  name: string,
  question: 'findSeed.task' | 'predict.task',
) {
  const { t } = scope;
  const [task, rule] = [box('task'), box('rule-note small muted')];
  scope.watch(['k', 'rule'], ({ k, rule: mask }) => {
    const asked = t(question, { count: k, steps: brief(k) });
    fill(task, h('strong', {}, name), h('p', {}, asked));
    const taps = tapsOf(mask).map((reads) => box(reads ? 'reads' : ''));
    fill(rule, box('mask', ...taps), h('p', {}, t(ruleInWords(mask))));
  });
  return { task, rule };
}

/** Hints, or a whole solution, as numbered steps. */
export function stepList() {
  const element = h('ol', { class: 'steps' });
  return {
    element,
    show: (steps: string[]) => fill(element, ...steps.map((step) => h('li', {}, step))),
  };
}
