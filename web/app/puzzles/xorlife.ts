import { xorLife } from '../../elements/xorlife/kind.ts';
import { randomPuzzle } from '../../elements/xorlife/puzzles/new-puzzles.ts';
import { message } from '../../messages/index.ts';
import { elided } from '../../messages/numbers.ts';
import { drawnProgress, type XorLifeState } from '../../model/state.ts';
import type { PagePuzzle } from './page-puzzle.ts';

export const xorLifePage: PagePuzzle<XorLifeState> = {
  firstView: 'explore',
  firstScreen: () => xorLife.initial(),
  firstGame: async () => ({
    ...(await randomPuzzle('find-seed', 'easy', {})),
    progress: drawnProgress('easy'),
  }),
  reads: ['pattern'],
  taskNames: { 'find-seed': message('recent.findSeed'), predict: message('recent.predict') },
  summary: ({ cells, k }) =>
    message('recent.seed', { size: `${cells.width}×${cells.height}`, k: elided(k, 15) }),
  titleMaySpoil: true,
  figures: [
    [message('embed.generation'), {}],
    [message('embed.onlyK'), { ui: 'k' }],
    [message('embed.twoSteps'), { diagram: 'two-steps' }],
    [message('embed.classes'), { diagram: 'classes' }],
  ],
  figureOptions: ['scale', 'play'],
};
