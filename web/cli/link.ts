import type { PatternReading } from '../engine/operations.ts';
import { mapsState, patternState } from '../engine/states.ts';
import { judgeCount, noteOn } from '../judge/verdict.ts';
import { message } from '../messages/index.ts';
import { withOwnNote } from '../model/puzzles.ts';
import type { PuzzleState } from '../model/state.ts';
import type { Text } from '../model/text.ts';
import type { Arguments } from './arguments.ts';
import { call, type Command } from './command.ts';
import { print, readInput, UsageError } from './io.ts';
import { t } from './language.ts';
import { linkTo, pageAt } from './site.ts';

type Options = Arguments['options'];

async function judgedPattern(
  reading: PatternReading,
  { '-k': givenK, '--rule': givenRule }: Options,
  output: Text | undefined,
): Promise<PuzzleState> {
  const state = await patternState(call, reading, { k: givenK, rule: givenRule });
  if (output === undefined) return state;
  if (!givenK && reading.k === null) throw new UsageError(message('command.outputNeedsK'));
  const { cells, k, rule } = state;
  const verdict = judgeCount(await call('count', { pattern: cells, k, rule }), output);
  return withOwnNote(state, t(noteOn(verdict)));
}

async function stateOf(path = '-', options: Options): Promise<PuzzleState> {
  const outputPath = options['--output'];
  if (path === '-' && outputPath === '-') throw new UsageError(message('command.twoPipes'));
  const text = readInput(path);
  const output = outputPath ? readInput(outputPath) : undefined;
  if ('-k' in options || '--rule' in options) {
    return judgedPattern(await call('readPattern', { text }), options, output);
  }
  const identity = await call('identify', { text });
  if (identity.kind === 'input') return mapsState(call, identity, output);
  if (identity.kind === 'both') return mapsState(call, identity, output ?? identity.output);
  // With no maps to answer, nothing is taken for an output.
  return judgedPattern(identity.pattern!, options, output);
}

export const link: Command = {
  files: [0, 1],
  valued: ['--site', '--output', '-k', '--rule'],
  async run({ files, options }) {
    const page = pageAt(options['--site']);
    print(`${await linkTo(page, await stateOf(files[0], options))}\n`);
  },
};
