import { minesState } from '../model/mines.ts';
import { isTask } from '../model/puzzles.ts';
import { MINES_ANSWERS, MINES_MODES, type MinesState } from '../model/state.ts';
import { joined, wholeBytes } from './bytes.ts';
import { damaged } from './errors.ts';
import type { Fields, LinkFormat } from './fields.ts';
import { gridBytes, gridOf } from './grid.ts';

function answerFields({ output, faultyOutput: faulty, showsInput, answer }: MinesState): Fields {
  const text = typeof faulty === 'string' ? new TextEncoder().encode(faulty) : faulty;
  return {
    output: output ? gridBytes(output) : [],
    // A leading zero keeps an empty output from meaning "none".
    faultyOutput: text ? joined([[0], text]) : [],
    showsInput: wholeBytes(+showsInput),
    answer: wholeBytes(MINES_ANSWERS.indexOf(answer)),
  };
}

export const minesFormat: LinkFormat<MinesState> = {
  number: 1,
  reach: 28,

  write: (state) => ({
    mode: wholeBytes(MINES_MODES.indexOf(state.mode)),
    grid: gridBytes(state.a),
    gridB: gridBytes(state.b),
    ...(isTask(state) ? {} : answerFields(state)),
  }),

  read(fields) {
    const a = gridOf(fields.bytes('grid'));
    const mapLikeA = (name: 'gridB' | 'output') => {
      const map = gridOf(fields.bytes(name));
      if (map.width !== a.width || map.height !== a.height) throw damaged();
      return map;
    };
    const mode = fields.choice('mode', MINES_MODES);
    return {
      ...minesState(a, mapLikeA('gridB')),
      mode,
      output: fields.has('output') ? mapLikeA('output') : null,
      faultyOutput: fields.has('faultyOutput') ? fields.bytes('faultyOutput').slice(1) : null,
      showsInput: !!fields.whole('showsInput'),
      answer: fields.choice('answer', MINES_ANSWERS),
    };
  },
};
