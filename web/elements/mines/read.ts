import { call } from '../../engine/client.ts';
import { OddgridError } from '../../engine/error.ts';
import type { JudgedOutput } from '../../engine/operations.ts';
import { verdictText } from '../../engine/verdicts.ts';
import { message } from '../../messages/index.ts';
import { population } from '../../model/cells.ts';
import { mapSize, withMaps } from '../../model/mines.ts';
import type { MinesState } from '../../model/state.ts';
import type { Text } from '../../model/text.ts';
import type { Host } from '../kit/element/scope.ts';
import { layerOf, withOutput } from './layers.ts';

/** The map that stands for an output, if it alone would get the same verdict as the text. */
const soundMap = ({ verdict }: JudgedOutput) =>
  verdict.outcome === 'malformed' ? null : verdict.map;

/** The change that puts a program's output on the workbench. */
export const withJudged = (judged: JudgedOutput) =>
  withOutput(judged.verdict.map, soundMap(judged) ? null : judged.output);

/** Takes a contest input, an output for the current maps, or one followed by the other. */
export async function read(text: Text, host: Host<MinesState>, signal: AbortSignal) {
  const { store, notices } = host;
  // The last output's verdict must not stand beside the refusal of another text.
  const refuse = (error: unknown): never => {
    const judging = host.controls && layerOf(store.state) === 'yours';
    if (judging && !signal.aborted) store.adjust({ showsInput: true });
    throw error;
  };
  const { a, b } = store.state;
  const found = await call('identify', { text, maps: { a, b } }, { signal }).catch(refuse);
  if (found.kind === 'pattern') {
    const error = new OddgridError('bad-map', message('mines.isPattern'));
    // The page takes a pattern to its other tab, and so refuses nothing.
    if (!host.page) refuse(error);
    throw error;
  }

  // The page opens new maps in Explore, and leaves the game in Play as it is.
  const mode = store.divert && found.kind !== 'output' ? 'workbench' : store.state.mode;
  if (found.kind === 'input') {
    store.replace({ ...withMaps(found.a, found.b), mode }, 'brought');
    const [count, inB] = [population(found.a), population(found.b)];
    return notices.say(message('mines.readInput', { size: mapSize(found.a), count, inB }));
  }

  const maps = found.kind === 'both' && { ...withMaps(found.a, found.b), mode };
  const attempt = soundMap(found);
  if (mode === 'workbench') store.replace({ ...maps, ...withJudged(found) }, 'brought');
  else if (attempt) store.replace({ ...maps, attempt }, 'brought');
  else {
    // A game's position is a map, so a text that a judge refuses must not become one and win.
    if (maps) store.replace(maps, 'brought');
    return notices.fail(new OddgridError('bad-map', verdictText(found.verdict)));
  }
  notices.say(
    maps ? message('mines.readBoth', { size: mapSize(maps.a) }) : message('mines.readOutput'),
  );
}
