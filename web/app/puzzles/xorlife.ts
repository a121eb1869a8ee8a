import { xorLife } from '../../elements/xorlife/kind.ts';
import { message } from '../../messages/index.ts';
import { elided } from '../../messages/numbers.ts';
import type { XorLifeState } from '../../model/state.ts';
import type { PagePuzzle } from './page-puzzle.ts';

export const xorLifePage: PagePuzzle<XorLifeState> = {
  firstScreen: () => xorLife.initial(),
  reads: ['pattern'],
  taskNames: { 'find-seed': message('recent.findSeed'), predict: message('recent.predict') },
  summary: ({ cells, k }) =>
    message('recent.seed', { size: `${cells.width}×${cells.height}`, k: elided(k, 15) }),
  titleMaySpoil: true,
  figures: [
    [message('embed.generation'), {}],
    [message('embed.onlyK'), { controls: 'k' }],
    [message('embed.twoSteps'), { diagram: 'two-steps' }],
    [message('embed.classes'), { diagram: 'classes' }],
  ],
  figureOptions: ['scale'],
};
