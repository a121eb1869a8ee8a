import { DIFFICULTY_NAMES } from '../../elements/kit/game/result.ts';
import { field, select, submitRow, textInput } from '../../elements/kit/ui/dom.ts';
import { wholeIn } from '../../elements/kit/ui/numbers.ts';
import { kindName } from '../../elements/set/result.ts';
import { callWith } from '../../engine/client.ts';
import { OddgridError } from '../../engine/error.ts';
import { gathered, linksIn } from '../../links/gather.ts';
import { findLink } from '../../links/index.ts';
import { tooManyPuzzles } from '../../links/set.ts';
import { message } from '../../messages/index.ts';
import { MOST_PUZZLES, type PuzzleSet } from '../../model/set.ts';
import { DIFFICULTIES, drawnProgress, type PuzzleState } from '../../model/state.ts';
import { t } from '../language.ts';
import { isAmong, withPuzzles } from './making.ts';
import { KINDS, randomOfKind } from './random.ts';
import type { EditorScope } from './scope.ts';

function add(
  { store, notices }: EditorScope,
  puzzles: PuzzleState[],
  base: PuzzleSet = store.state,
) {
  const set = withPuzzles(base, puzzles);
  if (set === base) return notices.say(message('sets.already'));
  store.adjust(set);
  notices.say(message('sets.added', { count: set.puzzles.length }));
}

/** Fills the set at random. With no kind chosen they take turns, and with no level it rises. */
export function randomAdder(scope: EditorScope) {
  const menu = (label: string, any: string, names: string[]) =>
    select(
      label,
      [any, ...names].map((name) => [name, name]),
      () => {},
    );
  const kinds = menu(
    t('sets.kind'),
    t('sets.anyKind'),
    KINDS.map((kind) => kindName(t, kind)),
  );
  const levels = menu(
    t('sets.level'),
    t('sets.rising'),
    DIFFICULTIES.map((level) => t(DIFFICULTY_NAMES[level])),
  );
  const amount = textInput('6', { inputmode: 'numeric' });
  const making = scope.latestRun(t('puzzles.making'));
  const start = () =>
    making.run(async (options) => {
      const { puzzles } = scope.store.state;
      const count = wholeIn(amount, t('sets.howMany'), 1, MOST_PUZZLES);
      if (puzzles.length + count > MOST_PUZZLES) throw tooManyPuzzles();
      const [kind, level] = [
        KINDS[kinds.selectedIndex - 1],
        DIFFICULTIES[levels.selectedIndex - 1],
      ];
      const made: PuzzleState[] = [];
      while (made.length < count) {
        const difficulty = level ?? DIFFICULTIES[Math.floor((3 * made.length) / count)]!;
        const turn = KINDS[(puzzles.length + made.length) % KINDS.length]!;
        const state = await randomOfKind(kind ?? turn, difficulty, { signal: options.signal });
        if (isAmong([...puzzles, ...made], state)) continue;
        made.push({ ...state, progress: drawnProgress(difficulty) });
        options.onProgress?.(made.length / count);
      }
      options.signal.throwIfAborted();
      add(scope, made);
    });
  const row = submitRow(
    t('sets.addRandom'),
    start,
    field(t('sets.kind'), kinds),
    field(t('sets.level'), levels),
    field(t('sets.howMany'), amount),
  );
  row.classList.add('random');
  return row;
}

/** Takes puzzles from links. An empty set also takes the words and the help of a set among them. */
export function linkAdder(scope: EditorScope) {
  const input = textInput();
  const reading = scope.latestRun(t('kit.reading'));
  const read = () =>
    reading.run(async (options) => {
      if (findLink(input.value) === null)
        throw new OddgridError('bad-link', message('sets.noLink'));
      const { puzzles, firstSet } = await gathered(callWith(options), linksIn(input.value));
      options.signal.throwIfAborted();
      const set = scope.store.state;
      const from = set.puzzles.length ? set : (firstSet ?? set);
      const words = { title: set.title || from.title, note: set.note || from.note };
      add(scope, puzzles, { ...set, ...words, help: from.help });
      input.value = '';
    });
  return submitRow(t('sets.addLinks'), read, field(t('sets.links'), input));
}
