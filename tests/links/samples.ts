import { cellsFrom } from '../../web/model/cells.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { grid, minesState, noise, xorLifeState } from './states.ts';

/** What each file in tests/fixtures/links must open as, in every release. Only ever add to both. */
export const SAMPLES: Record<string, PuzzleState> = {
  'v1-xorlife': xorLifeState(),
  'v1-xorlife-far': xorLifeState({
    k: 10n ** 100n,
    rule: '110/011/000',
    position: { x: -7n, y: 2n ** 64n },
    camera: { x: -(10n ** 100n) * 4096n + 1n, y: 9007199254740993n, zoom: -3.25 },
  }),
  'v1-xorlife-packed': xorLifeState({
    cells: cellsFrom(300, 200, (x, y) => x === y),
    k: 9007199254740993n,
  }),
  'v1-xorlife-large': xorLifeState({ cells: noise(127, 129), k: 987654321n }),
  'v1-find-seed': xorLifeState({
    mode: 'find-seed',
    cells: grid('.oo../o.o../.oo.o/oo.o./.o...'),
    k: 1n,
    title: 'Où est la graine ? 🌱',
    note: 'Start at the edges.\n<b>Not bold</b>',
  }),
  'v1-predict': xorLifeState({ mode: 'predict', k: 17n, rule: '111/111/111' }),
  'v1-mines': minesState({ answer: 'fewest', camera: { x: 8192n, y: 4096n, zoom: -5 } }),
  'v1-mines-output': minesState({ output: grid('X.XX/.X..'), answer: 'contest' }),
  'v1-mines-faulty': minesState({
    output: grid('X.XX/.X..'),
    faultyOutput: new TextEncoder().encode('x.xx\n.x..\n'),
    showsInput: true,
    camera: { x: 8192n, y: 4096n, zoom: -5, view: { width: 480, height: 320 } },
  }),
  'v1-mines-game': minesState({ mode: 'game', title: 'One flip' }),
};
