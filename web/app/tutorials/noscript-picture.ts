import { configured } from '../../elements/kit/element/attributes.ts';
import type { Attributes, PuzzleKind } from '../../elements/kit/element/scope.ts';
import { mines } from '../../elements/mines/kind.ts';
import { xorLife } from '../../elements/xorlife/kind.ts';
import { call } from '../../engine/client.ts';
import { DIAGRAMS, figureOf, MAPS, svgOf } from '../../figures/index.ts';
import type { Translator } from '../../messages/index.ts';
import { isTask } from '../../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';

const stateOf = <State extends PuzzleState>(kind: PuzzleKind<State>, given: Attributes) =>
  configured(kind, undefined, given, new AbortController().signal, given);

/** The state of a tag, and its picture's size if that is not the usual one. */
const FIGURES: Record<Puzzle, (given: Attributes) => Promise<[PuzzleState, number?]>> = {
  async xorlife(given) {
    const state = await stateOf(xorLife, given);
    // A seed or a generation is square, and would fill a whole screen at the usual size.
    return given.diagram ? [state] : [state, isTask(state) ? 200 : 320];
  },
  mines: async (given) => [await stateOf(mines, given)],
};

/** What an article's tag shows, as a picture for readers without scripts. */
export async function noscriptPicture(t: Translator, puzzle: Puzzle, given: Attributes) {
  const [state, size] = await FIGURES[puzzle](given);
  const diagram = DIAGRAMS.find((each) => each === given.diagram);
  const options = { t, ask: call, size, diagram, map: MAPS.find((each) => each === given.map) };
  const light = await figureOf(state, options);
  const dark = await figureOf(state, { ...options, theme: 'dark' });
  const { width, height, description } = light;
  return { width, height, description, light: await svgOf(light), dark: await svgOf(dark) };
}
