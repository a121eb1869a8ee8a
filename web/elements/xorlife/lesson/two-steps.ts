import { callWith } from '../../../engine/client.ts';
import { twoSteps } from '../../../figures/xorlife/teaching.ts';
import { ONE_CELL } from '../../../model/cells.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, fill } from '../../kit/ui/dom.ts';
import { thumbnailsIn } from './thumbnail.ts';

/** The seed, or else one cell, after none, one and two steps of the reader's rule. */
export function twoStepFigures(scope: Scope<XorLifeState>, ofSeed: boolean) {
  const figures = box('figures');
  const { figure } = thumbnailsIn(scope, figures);
  const drawing = scope.latestRun();
  scope.watch(ofSeed ? ['rule', 'cells'] : ['rule'], ({ rule, cells }) =>
    drawing.run(async (options) => {
      const miniatures = await twoSteps(callWith(options), {
        rule,
        cells: ofSeed ? cells : ONE_CELL,
      });
      fill(figures, ...miniatures.map(figure));
    }),
  );
  return figures;
}
