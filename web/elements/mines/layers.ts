import type { MinesState } from '../../model/state.ts';

/** What board B shows in the workbench. */
export type Layer = 'input' | 'yours' | 'contest' | 'fewest';

/** The reader's own output as a judge would get it: a faulty one stays as it was pasted. */
export const ownOutput = ({ output, faultyOutput }: MinesState) => faultyOutput ?? output;

export function layerOf(state: MinesState): Layer {
  if (state.answer !== 'none') return state.answer;
  return ownOutput(state) === null || state.showsInput ? 'input' : 'yours';
}

/** The change that shows a layer. No layer discards the reader's output. */
export function showing(layer: Layer, state: MinesState): Partial<MinesState> {
  if (layer === 'input') return { answer: 'none', showsInput: true };
  if (layer !== 'yours') return { answer: layer };
  const output = ownOutput(state) === null ? state.b : state.output;
  return { answer: 'none', showsInput: false, output };
}

/** The change that makes an output the reader's own, and shows it. */
export const withOutput = (
  output: MinesState['output'],
  faultyOutput: MinesState['faultyOutput'] = null,
) => ({ output, faultyOutput, answer: 'none', showsInput: false }) as const;
