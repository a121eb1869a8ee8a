import { mines } from '../../elements/mines/kind.ts';
import { ownOutput } from '../../elements/mines/layers.ts';
import { randomGame } from '../../elements/mines/levels/new-maps.ts';
import { message } from '../../messages/index.ts';
import { mapSize } from '../../model/mines.ts';
import { isTask } from '../../model/puzzles.ts';
import { drawnProgress, type MinesState } from '../../model/state.ts';
import type { PagePuzzle } from './page-puzzle.ts';

export const minesPage: PagePuzzle<MinesState> = {
  firstView: 'play',
  firstScreen: () => mines.initial(),
  firstGame: async () => ({
    ...mines.initial(),
    ...(await randomGame('easy', {})),
    progress: drawnProgress('easy'),
  }),
  reads: ['input', 'output', 'both'],
  mapsOf: ({ a, b }) => ({ a, b }),
  taskNames: { game: message('recent.game') },
  summary(state) {
    const isAnswered = !isTask(state) && ownOutput(state) !== null;
    return message(isAnswered ? 'recent.mapsAndOutput' : 'recent.maps', { size: mapSize(state.a) });
  },
  titleMaySpoil: false,
  figures: [
    [message('embed.bothMaps'), {}],
    [message('embed.mapA'), { map: 'a' }],
    [message('embed.mapB'), { map: 'b' }],
    [message('embed.mapOutput'), { map: 'output' }],
    [message('embed.links'), { diagram: 'links' }],
  ],
  figureOptions: ['edits'],
};
