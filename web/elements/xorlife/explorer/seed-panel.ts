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
import {
  box,
  field,
  fill,
  iconButton,
  select,
  submitRow,
  textInput,
  type Child,
} from '../../kit/ui/dom.ts';
import { drafted } from '../../kit/ui/drafts.ts';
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
    if (index) store.replace((chosen = preset(PRESET_NAMES[Number(index)]!)), 'generated');
  });
  // A menu is deaf to the choice that it already shows.
  store.listen(() => {
    if (!chosen || !sameQuestion(store.state, chosen)) menu.value = '';
  }, signal);
  menu.className = 'grow';
  return menu;
}

/** The seed, to draw on. The page has one `more` way to make a seed. */
export function seedPanel(scope: Scope<XorLifeState>, more?: Child) {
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

  const refill = (make: typeof emptyCells) => () => {
    const { width, height } = store.state.cells;
    store.replace({ cells: make(width, height) }, 'generated');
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
    more,
  );
}

export function sizeAndPaste(scope: Scope<XorLifeState>) {
  const { store, t } = scope;
  const width = textInput('', { inputmode: 'numeric' });
  const height = textInput('', { inputmode: 'numeric' });
  const drafts = [drafted(scope, 'size.width', width), drafted(scope, 'size.height', height)];
  const resizing = scope.latestRun();
  scope.watch(['cells'], ({ cells }) => {
    drafts[0]!.settle(String(cells.width));
    drafts[1]!.settle(String(cells.height));
    resizing.forget();
  });
  const resize = () =>
    resizing.run(() => {
      const { cells } = store.state;
      const columns = wholeIn(width, t('seed.theWidth'), 1, MAX_SIDE);
      const rows = wholeIn(height, t('seed.theHeight'), 1, MAX_SIDE);
      for (const draft of drafts) draft.accept();
      store.commit({ cells: cellsFrom(columns, rows, (x, y) => cellAt(cells, x, y)) });
    });
  const fields = [field(t('seed.width'), width), field(t('seed.height'), height)];
  const row = submitRow(t('seed.resize'), resize, ...fields);
  row.oninput = () => resizing.forget();
  return [...pastePanel(scope, t('seed.asText'), t('seed.textHint')), row];
}
