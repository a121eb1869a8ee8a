import {
  cellAt,
  cellsFrom,
  emptyCells,
  population,
  rowBytes,
  type Cells,
} from '../../../model/cells.ts';
import { MAX_SIDE } from '../../../model/limits.ts';
import { sameQuestion } from '../../../model/puzzles.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, field, fill, iconButton, select, submitRow, textInput } from '../../kit/ui/dom.ts';
import { randomBelow, wholeIn } from '../../kit/ui/numbers.ts';
import { pastePanel, undoButtons } from '../../kit/ui/widgets.ts';
import { preset, PRESET_NAMES } from '../presets.ts';
import { seedBoard } from '../seed-board.ts';

export function randomSeed(width: number, height: number): Cells {
  const cells = emptyCells(width, height);
  const stride = rowBytes(width);
  for (let index = 0; index < cells.bytes.length; index++) {
    const cellsLeft = width - 8 * (index % stride);
    cells.bytes[index] = randomBelow(1 << Math.min(8, cellsLeft));
  }
  return cells;
}

function presetMenu({ store, t, signal }: Scope<XorLifeState>) {
  const names = PRESET_NAMES.map((name, index) => [String(index), t(name)] as const);
  let chosen: XorLifeState | undefined;
  const menu = select(t('preset.label'), [['', t('preset.label')], ...names], (index) => {
    if (index) store.replace((chosen = preset(PRESET_NAMES[Number(index)]!)));
  });
  // A menu is deaf to the choice that it already shows.
  store.listen(() => {
    if (!chosen || !sameQuestion(store.state, chosen)) menu.value = '';
  }, signal);
  menu.className = 'grow';
  return menu;
}

/** The seed, to draw on. */
export function seedPanel(scope: Scope<XorLifeState>) {
  const { store, t } = scope;
  const editor = {
    commit: (cells: Cells, group?: object) => store.commit({ cells }, group),
    revert: (group: object) => store.revert(group),
  };
  const board = seedBoard(
    scope,
    t('seed.name'),
    () => store.state.cells,
    scope.readonly ? undefined : editor,
  );
  const label = box('label grow');
  let size = '';
  scope.watch(['cells'], ({ cells }) => {
    const before = size;
    size = `${cells.width}×${cells.height}`;
    fill(label, t('seed.summary', { size, live: population(cells) }));
    if (size === before) board.redraw();
    else board.viewport.moveTo(null);
  });
  if (scope.readonly) return box('pane stack', label, board.element);

  let refilled: Cells | undefined;
  const refill = (make: typeof emptyCells) => () => {
    const { cells } = store.state;
    // Throw after throw of the dice is nobody's work, and would crowd real work out of Recent.
    const isWork = cells !== refilled;
    refilled = make(cells.width, cells.height);
    if (isWork) store.replace({ cells: refilled });
    else store.commit({ cells: refilled });
  };
  return box(
    'pane stack',
    box('row heading', label, ...undoButtons(scope)),
    board.element,
    box(
      'row',
      presetMenu(scope),
      iconButton(t('seed.randomise'), 'shuffle', refill(randomSeed)),
      iconButton(t('seed.clear'), 'clear', refill(emptyCells)),
    ),
  );
}

export function sizeAndPaste(scope: Scope<XorLifeState>) {
  const { store, t } = scope;
  const width = textInput('', { inputmode: 'numeric' });
  const height = textInput('', { inputmode: 'numeric' });
  const resizing = scope.latestRun();
  scope.watch(['cells'], ({ cells }) => {
    width.value = String(cells.width);
    height.value = String(cells.height);
    resizing.forget();
  });
  const resize = () =>
    resizing.run(() => {
      const { cells } = store.state;
      const columns = wholeIn(width, t('seed.theWidth'), 1, MAX_SIDE);
      const rows = wholeIn(height, t('seed.theHeight'), 1, MAX_SIDE);
      store.commit({ cells: cellsFrom(columns, rows, (x, y) => cellAt(cells, x, y)) });
    });
  const fields = [field(t('seed.width'), width), field(t('seed.height'), height)];
  const row = submitRow(t('seed.resize'), resize, ...fields);
  row.oninput = () => resizing.forget();
  return [...pastePanel(scope, t('seed.asText'), t('seed.textHint')), row];
}
