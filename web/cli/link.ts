import { withMode } from '../engine/modes.ts';
import type { PatternReading } from '../engine/operations.ts';
import { mapsState, patternState } from '../engine/states.ts';
import { choiceOf } from '../figures/request.ts';
import { judgeCount, noteOn } from '../judge/verdict.ts';
import { message } from '../messages/index.ts';
import { population } from '../model/cells.ts';
import { MODELS, withOwnNote } from '../model/puzzles.ts';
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

/** The state in the mode that was asked for. */
async function inGivenMode(state: PuzzleState, options: Options): Promise<PuzzleState> {
  const mode = choiceOf('--mode', options['--mode'], MODELS[state.puzzle].modes);
  if (!mode || mode === state.mode) return state;
  if (options['--output']) throw new UsageError(message('command.outputInTask'));
  if (state.puzzle === 'mines') return { ...state, mode: 'game' };
  if (!population(state.cells)) throw new UsageError(message('command.emptySeed'));
  if (!state.k && !options['-k']) throw new UsageError(message('command.taskNeedsK'));
  // A pattern's file often names its seed in its title.
  return withMode(call, { ...state, title: '' }, mode as typeof state.mode);
}

export const link: Command = {
  files: [0, 1],
  valued: ['--site', '--output', '-k', '--rule', '--mode', '--title', '--note'],
  async run({ files, options }) {
    const page = pageAt(options['--site']);
    const state = await inGivenMode(await stateOf(files[0], options), options);
    const { '--title': title = state.title, '--note': note } = options;
    const words = note === undefined ? { title } : { title, note, noteAbout: undefined };
    print(`${await linkTo(page, { ...state, ...words })}\n`);
  },
};
