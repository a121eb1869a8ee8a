import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, h, type Child } from '../../kit/ui/dom.ts';
import { kPanel } from '../explorer/k-panel.ts';
import { seedPanel } from '../explorer/seed-panel.ts';
import { bitWalk } from './bit-walk.ts';
import { twoStepFigures } from './two-steps.ts';

/** A diagram, beside those of its inputs that the reader may change. */
function alone(scope: Scope<XorLifeState>, parts: Child[], kControl?: Child) {
  const diagram = box('diagram stack', ...parts);
  if (!scope.controls || scope.readonly) return box('', diagram, kControl);
  return box('split', diagram, box('side', kControl, seedPanel(scope)));
}

/** The lesson's pictures, each standing alone on the author's own seed, rule and K. */
export const XORLIFE_DIAGRAMS = {
  'two-steps': (scope: Scope<XorLifeState>) =>
    alone(scope, [
      twoStepFigures(scope, true),
      h('p', { class: 'sum muted' }, scope.t('diagram.twoStepsMoral')),
    ]),
  classes(scope: Scope<XorLifeState>) {
    const { element, counting } = bitWalk(scope);
    const hasK = (scope.controls || scope.kControl) && !scope.readonly;
    return alone(scope, [element], hasK && kPanel(scope, [counting]));
  },
};
