import { call } from '../../engine/client.ts';
import { cellsFrom, rowsOf } from '../../model/cells.ts';
import { minesModel, minesState, withMaps } from '../../model/mines.ts';
import { MINES_ANSWERS, type MinesState } from '../../model/state.ts';
import type { PuzzleKind } from '../kit/element/scope.ts';
import { oneOf } from '../kit/element/view-options.ts';
import { game } from './game.ts';
import { MINES_DIAGRAMS } from './lesson.ts';
import styles from './mines.css?inline';
import { read, withJudged } from './read.ts';
import { workbench } from './workbench.ts';

/** A number for each row, whose lowest bit is the leftmost cell. */
const firstMap = (...rows: number[]) => cellsFrom(10, 10, (x, y) => !!((rows[y]! >> x) & 1));

/** An element's text is a contest input, which an output may follow. */
async function contestText(text: string, signal: AbortSignal) {
  const found = await call('identify', { text }, { signal }).catch(() => undefined);
  if (found?.kind === 'both') return found;
  // Any other text is refused as the contest input that it should be.
  return { kind: 'input', ...(await call('readMines', { input: text }, { signal })) } as const;
}

export const mines: PuzzleKind<MinesState> = {
  ...minesModel,
  styles,
  attributes: {
    a: ({ a }) => rowsOf(a, 'X'),
    b: ({ b }) => rowsOf(b, 'X'),
    answer: ({ answer }) => answer,
  },

  initial: () =>
    minesState(
      firstMap(0, 198, 130, 14, 512, 32, 81, 560, 2, 260),
      firstMap(16, 321, 8, 404, 280, 0, 66, 11, 672, 136),
    ),

  async configure(state, { a, b, text, mode, answer }, signal, all) {
    let next = { ...state, mode: (mode as MinesState['mode'] | undefined) || state.mode };
    if ((a ?? b ?? text) !== undefined) {
      const found = text ? await contestText(text, signal) : undefined;
      const base = found ?? state;
      // A figure of one map needs no other.
      const isLone = (all.map ?? all.diagram) && !all.text && !all.state && !(all.a && all.b);
      const lone = isLone ? (a ?? b) : undefined;
      const pair = { a: a ?? lone ?? base.a, b: b ?? lone ?? base.b };
      const maps = await call('readMines', pair, { signal });
      next = { ...next, ...withMaps(maps.a, maps.b) };
      if (found?.kind === 'both') next = { ...next, ...withJudged(found) };
    }
    return answer ? { ...next, answer: oneOf('answer', answer, MINES_ANSWERS) } : next;
  },

  read,
  diagrams: MINES_DIAGRAMS,
  views: { workbench, game },
};
