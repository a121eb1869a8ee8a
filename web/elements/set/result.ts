import type { Translator } from '../../messages/index.ts';
import { paragraph } from '../../messages/paragraph.ts';
import { MODELS } from '../../model/puzzles.ts';
import { solvedIn, type PuzzleSet } from '../../model/set.ts';
import type { PuzzleState } from '../../model/state.ts';

const KINDS = { 'find-seed': 'findSeed.name', predict: 'predict.name' } as const;

export const kindName = (t: Translator, { puzzle, mode }: Pick<PuzzleState, 'puzzle' | 'mode'>) =>
  mode in KINDS ? t(KINDS[mode as keyof typeof KINDS]) : MODELS[puzzle].name;

/** With its number in the set. */
export const nameOf = (t: Translator, state: PuzzleState, index: number) =>
  `${index + 1}. ${state.title || kindName(t, state)}`;

/** How a puzzle went, as events give it. It holds no part of an answer. */
export const resultOf = ({
  progress: { solved, revealed, hints, tries, bestFlips },
}: PuzzleState) => ({
  solved,
  revealed,
  hints,
  tries,
  flips: bestFlips ?? undefined,
});

/** The same, in words. */
export function outcomeOf(t: Translator, state: PuzzleState): string {
  const { solved, revealed, hints, tries, flips } = resultOf(state);
  const verdict = solved ? 'set.solved' : revealed ? 'set.revealed' : 'set.unsolved';
  return paragraph(
    flips ? t('mines.solved', { count: flips }) : t(verdict),
    !!tries && t('set.tries', { count: tries }),
    hints ? t('puzzles.hintsTaken', { count: hints }) : solved && t('puzzles.noHints'),
  );
}

/** A puzzle's number, name and outcome. */
export const lineOf = (t: Translator, state: PuzzleState, index: number) =>
  t('set.line', { name: nameOf(t, state, index), outcome: outcomeOf(t, state) });

export const scoreOf = (t: Translator, set: PuzzleSet) =>
  t('set.score', { solved: solvedIn(set), total: set.puzzles.length });

/** The result as lines to post. */
export const resultLines = (t: Translator, set: PuzzleSet) => [
  ['Oddgrid', set.title].filter(Boolean).join(' · '),
  scoreOf(t, set),
  ...set.puzzles.map(
    (state, index) => `${state.progress.solved ? '🟩' : '⬜'} ${lineOf(t, state, index)}`,
  ),
];
