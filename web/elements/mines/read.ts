import { population, type Cells } from '../../engine/cells.ts';
import { call } from '../../engine/client.ts';
import { OddgridError } from '../../engine/error.ts';
import type { MinesVerdict, Text } from '../../engine/operations.ts';
import type { MinesState } from '../../links/state.ts';
import { counted, grouped } from '../kit/numbers.ts';
import type { Host } from '../kit/scope.ts';
import { withMaps } from './maps.ts';
import { rulingOf, sizeOf } from './words.ts';

interface Pair {
  a: Cells;
  b: Cells;
}

const judge = ({ a, b }: Pair, answer: Text, signal: AbortSignal, strict = false) =>
  call('checkMines', { a, b, answer, strict }, { signal });

const linesOf = (text: Text) =>
  (typeof text === 'string' ? text : new TextDecoder().decode(text)).split(/\r\n?|\n/);

/** A contest input, and the output that may follow it. That starts where the reader gives up. */
async function readInput(text: Text, signal: AbortSignal): Promise<[Pair, MinesVerdict?]> {
  const readPair = (input: Text) => call('readMines', { input }, { signal });
  try {
    return [await readPair(text)];
  } catch (error) {
    const line = error instanceof OddgridError && error.line;
    if (!line) throw error;
    const lines = linesOf(text);
    const pair = await readPair(lines.splice(0, line - 1).join('\n')).catch(() => null);
    const verdict = pair && (await judge(pair, lines.join('\n'), signal));
    if (!verdict?.map) throw error;
    return [pair!, verdict];
  }
}

/** Takes a contest input, an output for the current maps, or one followed by the other. */
export async function read(text: Text, { store, notices }: Host<MinesState>, signal: AbortSignal) {
  const asOwn = (map: Cells): Partial<MinesState> =>
    store.state.mode === 'game' ? { attempt: map } : { output: map, answer: 'none' };

  const verdict = await judge(store.state, text, signal);
  if (verdict.map) {
    const strict = await judge(store.state, text, signal, true);
    const caveat =
      strict.outcome === 'malformed' ? ` A judge would refuse it: ${strict.reason}` : '';
    store.commit(asOwn(verdict.map));
    return notices.say(`Read one ${sizeOf(verdict.map)} map as your output.${caveat}`);
  }

  const [{ a, b }, following] = await readInput(text, signal).catch((error: unknown) => {
    if (signal.aborted || opensWithSize(text)) throw error;
    const message = verdict.outcome === 'wrong' ? rulingOf(verdict) : verdict.reason;
    throw new OddgridError('bad-map', message);
  });
  store.commit({ ...withMaps(a, b), ...(following?.map && asOwn(following.map)) });
  const mines = `${counted(population(a), 'mine')} in A, ${grouped(population(b))} in B`;
  notices.say(`Read a ${sizeOf(a)} contest input${following ? ' and your output' : ''}: ${mines}.`);
}

/** Only chooses which refusal to show: the one for an input, or the one for an output. */
const opensWithSize = (text: Text) =>
  linesOf(text).some((line) => /^\s*\d+[\s,;]+\d+[\s,;]*$/.test(line.normalize('NFKC')));
