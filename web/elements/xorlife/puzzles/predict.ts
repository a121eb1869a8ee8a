import { call } from '../../../engine/client.ts';
import type { CallOptions } from '../../../engine/operations.ts';
import { onGrid } from '../../../figures/marks.ts';
import { message, type Message } from '../../../messages/index.ts';
import { brief } from '../../../messages/numbers.ts';
import { emptyCells } from '../../../model/cells.ts';
import { sameQuestion } from '../../../model/puzzles.ts';
import { isOver } from '../../../model/set.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { showMarks } from '../../kit/canvas/marks.ts';
import { noteProgress } from '../../kit/element/progress.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { allowedHelp } from '../../kit/game/help.ts';
import { resultButton } from '../../kit/game/result.ts';
import { box, button, enable, field, fill, h, submitRow, textInput } from '../../kit/ui/dom.ts';
import { questionOf } from '../growth.ts';
import { seedBoard } from '../seed-board.ts';
import { otherPuzzles } from './new-puzzles.ts';
import { reasoningFor, type Reasoning } from './reasoning.ts';
import { statementOf, stepList } from './statement.ts';

/** The hints that were taken and, once the puzzle is over, the whole reasoning. */
function explanation(scope: Scope<XorLifeState>) {
  const { store, t } = scope;
  const steps = stepList();
  const list = (all: Message[]) => steps.show(all.map((each) => t(each)));
  let pictured = emptyCells(1, 1);
  const board = seedBoard(scope, t('predict.pieceBoard'), () => pictured);
  const caption = box('label');
  const picture = box('stack tight', caption, board.element);
  const explaining = scope.latestRun(t('predict.counting'));
  let reasoning: Reasoning | undefined;

  const hint = button(
    t('puzzles.hint'),
    () => noteProgress(store, { hints: store.state.progress.hints + 1 }),
    { icon: 'hint' },
  );

  async function explain(options: CallOptions) {
    const { state } = store;
    const { hints } = (reasoning ??= await reasoningFor(state, t, options));
    if (!isOver(state)) {
      // Presses that came before the hints were counted may outnumber them.
      if (state.progress.hints > hints.length) return noteProgress(store, { hints: hints.length });
      const taken = hints.slice(0, state.progress.hints);
      enable(hint, taken.length < hints.length);
      list(taken);
      return scope.notices.announce(t(taken.at(-1)!));
    }
    const { steps: arithmetic, piece } = await reasoning.working(options);
    list([...hints, ...arithmetic]);
    picture.hidden = !piece;
    if (!piece) return;
    pictured = piece.cells;
    fill(caption, t('predict.piece', { near: piece.near }));
    board.viewport.moveTo(null);
  }

  return {
    hint,
    parts: [steps.element, picture],
    reset() {
      reasoning = undefined;
      picture.hidden = true;
      list([]);
    },
    update(state: XorLifeState) {
      enable(hint, !isOver(state));
      if (isOver(state) || state.progress.hints) void explaining.run(explain);
      else explaining.forget();
    },
  };
}

/** The seed and K are shown, and the reader works out the count. */
export function predict(scope: Scope<XorLifeState>) {
  const { store, t } = scope;
  const board = seedBoard(scope, t('predict.seed'), () => store.state.cells);
  board.element.className = 'viewport stage short';
  showMarks(scope, [board.viewport], ['cells'], (marks, { cells }) => onGrid(marks, cells));
  const { task, rule } = statementOf(scope, t('predict.name'), 'predict.task');
  const input = textInput('', { inputmode: 'numeric' });
  input.oninput = () => noteProgress(store, { typed: input.value });
  const verdict = h('div', { class: 'verdict', 'aria-live': 'polite' });
  const result = resultButton(scope, t('predict.name'), () =>
    message('predict.result', { count: store.state.progress.tries }),
  );
  const reveal = button(t('puzzles.reveal'), () => noteProgress(store, { revealed: true }));
  const help = explanation(scope);

  const reading = scope.latestRun();
  const check = () =>
    reading.run(async (options) => {
      if (isOver(store.state)) return;
      const guess = await call('readWhole', { text: input.value, as: 'k' }, options).catch(() =>
        options.signal.throwIfAborted(),
      );
      if (guess === undefined) fill(verdict, box('bad', t('predict.notWhole')));
      else noteProgress(store, { guess, tries: store.state.progress.tries + 1 });
    });
  const answerRow = submitRow(t('predict.check'), check, field(t('predict.answer'), input));

  let count: bigint | undefined;
  /** The verdict follows from the state alone, so it is the same after a reload. */
  async function judge(options: CallOptions) {
    count ??= await call('count', questionOf(store.state), options);
    const { guess, tries, solved, revealed } = store.state.progress;
    if (solved || revealed) {
      const words = t(solved ? 'predict.right' : 'predict.revealed', {
        count,
        cells: brief(count, 36),
      });
      fill(verdict, box('triumph', words));
      scope.emit('oddgrid-result', { count });
    } else if (guess === count) {
      noteProgress(store, { solved: true });
      scope.emit('oddgrid-solved', { tries });
    } else {
      const words = guess! < count ? 'predict.tooLow' : 'predict.tooHigh';
      fill(verdict, box('bad', t(words, { guess: brief(guess!) })));
    }
  }

  const counting = scope.latestRun(t('predict.counting'));
  let seen: XorLifeState | undefined;
  scope.watch(['cells', 'rule', 'k', 'progress'], (state) => {
    const { progress } = state;
    const before = seen && sameQuestion(seen, state) ? seen.progress : undefined;
    seen = state;
    const changed = (...keys: (keyof typeof progress)[]) =>
      keys.some((key) => before?.[key] !== progress[key]);
    if (!before) {
      count = undefined;
      reading.cancel();
      board.viewport.moveTo(null);
    }
    if (input.value !== progress.typed) input.value = progress.typed;
    input.readOnly = isOver(state);
    for (const each of [reveal, answerRow.querySelector('button')!]) enable(each, !isOver(state));
    result.hidden = !progress.solved;
    if (!before || !(progress.hints || isOver(state))) help.reset();
    if (changed('hints', 'solved', 'revealed')) help.update(state);
    if (!changed('tries', 'solved', 'revealed')) return;
    fill(verdict);
    if (progress.guess !== null || isOver(state)) void counting.run(judge);
    else counting.forget();
  });

  const answering = scope.readonly ? [] : [answerRow, verdict];
  const helping = scope.controls && !scope.readonly;
  const helpers = box('row even', ...allowedHelp(scope.help, help.hint, reveal));
  return box(
    'split puzzle predict',
    board.element,
    box(
      'side',
      box(
        'pane stack',
        task,
        rule,
        ...answering,
        ...(helping ? [!scope.help && result, helpers, ...help.parts] : []),
      ),
      otherPuzzles(scope, 'predict'),
    ),
  );
}
