import type { Call } from '../engine/operations.ts';
import { kOf, mapsState, patternState, type Overrides } from '../engine/states.ts';
import { decodeLink, findLink } from '../links/index.ts';
import { message } from '../messages/index.ts';
import type { PuzzleState } from '../model/state.ts';
import type { Text } from '../model/text.ts';
import { DIAGRAMS, MAPS, PARTS, refuse, THEMES, type FigureOptions } from './figure.ts';
import { PUZZLE_FIGURES } from './index.ts';

// What the command and the library are asked to draw, as their callers spell it.

/** Undefined stays undefined. `name` is the option as the caller wrote it. */
export function choiceOf<Value extends string>(
  name: string,
  given: unknown,
  all: readonly Value[],
) {
  if (given == null) return undefined;
  const spelled = typeof given === 'string' ? given : typeof given;
  const chosen = all.find((each) => each === spelled.trim().toLowerCase());
  return (
    chosen ?? refuse(message('figure.badChoice', { name, given: spelled, choices: all.join(', ') }))
  );
}

/** Each option's name is written after `prefix`. */
export function choicesIn(given: Partial<Record<string, unknown>>, prefix = '') {
  const choice = <Value extends string>(name: string, all: readonly Value[]) =>
    choiceOf(prefix + name, given[prefix + name], all);
  return {
    theme: choice('theme', THEMES),
    part: choice('part', PARTS),
    diagram: choice('diagram', DIAGRAMS),
    map: choice('map', MAPS),
  };
}

async function linkedState(ask: Call, link: string, given: Overrides): Promise<PuzzleState> {
  const state = await decodeLink(link);
  if (given.k === undefined && !given.rule) return state;
  return PUZZLE_FIGURES[state.puzzle].override(ask, state, given);
}

async function stateIn(ask: Call, text: Text, given: Overrides, oneMap: boolean) {
  const link = findLink(text);
  if (link !== null) return linkedState(ask, link, given);
  const alone = oneMap && (await ask('readMap', { text }).catch(() => undefined));
  const identity = await ask('identify', { text }).catch((error: unknown) => {
    if (!alone) throw error;
  });
  const maps = identity && 'a' in identity ? identity : alone && { a: alone, b: alone };
  // With no maps to answer, nothing is taken for an output.
  if (!maps) return patternState(ask, await ask('readPattern', { text }), given);
  if (given.k !== undefined || given.rule) refuse(message('figure.onlyPatterns'));
  return mapsState(ask, maps, 'output' in maps ? maps.output : undefined);
}

/**
 * Reads a link, a pattern or a mine input, or one map if no more is drawn. A K such as `0..15` gives
 * both ends of a sheet.
 */
export async function subjectOf(
  ask: Call,
  text: Text,
  given: Overrides & { lastK?: Overrides['k'] } & Pick<FigureOptions, 'diagram' | 'map'>,
): Promise<{ state: PuzzleState; lastK: bigint | undefined }> {
  const [k, ...ends] = typeof given.k === 'string' ? given.k.split('..') : [given.k];
  if (given.lastK !== undefined) ends.push(given.lastK);
  if (ends.length > 1) refuse(message('figure.twoRanges'));
  const oneMap = given.diagram === 'links' || given.map === 'a';
  const state = await stateIn(ask, text, { k, rule: given.rule }, oneMap);
  return { state, lastK: ends[0] === undefined ? undefined : await kOf(ask, ends[0]) };
}
