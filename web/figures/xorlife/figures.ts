import { kOf } from '../../engine/states.ts';
import { message } from '../../messages/index.ts';
import { isTask } from '../../model/puzzles.ts';
import type { XorLifeState } from '../../model/state.ts';
import { refuse, type PuzzleFigures } from '../figure.ts';
import { animationOf } from './animation.ts';
import { classesDrawing, twoStepsDrawing } from './diagrams.ts';
import { xorLifeDrawing } from './generation.ts';
import { sheetDrawing } from './sheet.ts';

export const xorLifeFigures: PuzzleFigures<XorLifeState> = {
  diagrams: ['two-steps', 'classes'],
  hasPng: true,
  hasMaps: false,

  draw(state, settings) {
    const { diagram, lastK, map, part } = settings;
    if (map) refuse(message('figure.onlyMines'));
    if (lastK !== undefined) {
      if (diagram || part === 'seed') refuse(message('figure.onlyOneK'));
      return sheetDrawing(state, lastK, settings);
    }
    if (diagram) return (diagram === 'classes' ? classesDrawing : twoStepsDrawing)(state, settings);
    return xorLifeDrawing(state, settings);
  },

  animate: animationOf,

  async override(ask, state, given) {
    if (isTask(state)) refuse(message('figure.fixedPuzzle'));
    const k = given.k === undefined ? state.k : await kOf(ask, given.k);
    const rule = given.rule ? (await ask('readRule', { text: given.rule })).mask : state.rule;
    // The link's view was aimed at the link's generation.
    return {
      ...state,
      k,
      rule,
      camera: k === state.k && rule === state.rule ? state.camera : null,
    };
  },
};
