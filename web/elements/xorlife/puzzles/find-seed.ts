import { call } from '../../../engine/client.ts';
import type { PlacedCells } from '../../../engine/operations.ts';
import { onGrid } from '../../../figures/marks.ts';
import { message } from '../../../messages/index.ts';
import { brief } from '../../../messages/numbers.ts';
import { paragraph } from '../../../messages/paragraph.ts';
import {
  cellAt,
  copyCells,
  emptyCells,
  flipCell,
  population,
  type Cells,
  type Place,
} from '../../../model/cells.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { Board } from '../../kit/canvas/board.ts';
import { pictureOn } from '../../kit/canvas/canvas-surface.ts';
import { showMarks } from '../../kit/canvas/marks.ts';
import { noteProgress } from '../../kit/element/progress.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { allowedHelp } from '../../kit/game/help.ts';
import { rowAndColumn } from '../../kit/game/places.ts';
import { resultButton } from '../../kit/game/result.ts';
import { box, button, enable, fill, h, iconButton } from '../../kit/ui/dom.ts';
import { undoButtons } from '../../kit/ui/widgets.ts';
import { questionOf, seedOf } from '../growth.ts';
import { seedBoard } from '../seed-board.ts';
import { Comparison, paintOutline } from './comparison.ts';
import { otherPuzzles } from './new-puzzles.ts';
import { seedIdeas, type Idea } from './seed-ideas.ts';
import { statementOf, stepList } from './statement.ts';

const TALLIES = [
  ['matched', 'findSeed.matched'],
  ['missing', 'findSeed.missing'],
  ['extra', 'findSeed.extra'],
] as const;

function firstDifference(a: Cells, b: Cells): Place | undefined {
  for (let y = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++) if (cellAt(a, x, y) !== cellAt(b, x, y)) return [x, y];
  }
  return undefined;
}

/** Generation K is shown, and the reader draws the seed that grows into it. */
export function findSeed(scope: Scope<XorLifeState>) {
  const { store, notices, t } = scope;
  const { task, rule } = statementOf(scope, t('findSeed.name'), 'findSeed.task');
  const score = box('score');
  const steps = stepList();
  const result = resultButton(scope, t('findSeed.name'), () =>
    message('findSeed.result', { k: brief(store.state.k) }),
  );
  let answer: PlacedCells | undefined;
  let ideas: Idea[] = [];
  let comparison: Comparison;

  const taught = () => ideas.slice(0, store.state.progress.hints);
  const say = ({ sentences }: Idea) => paragraph(...sentences.map((each) => t(each)));
  const attempt = () => {
    const { width = 1, height = 1 } = answer?.cells ?? {};
    return store.state.attempt ?? emptyCells(width, height);
  };
  const editor = {
    commit: (cells: Cells, group?: object) => answer && store.commit({ attempt: cells }, group),
    revert: (group: object) => store.revert(group),
  };
  const yours = t('findSeed.yours');
  const drawing = seedBoard(scope, yours, attempt, scope.readonly ? undefined : editor);
  const target = new Board(scope, {
    label: t('findSeed.target'),
    cells: () => store.state.cells,
    fittedCell: 44,
    paint(context, raster, colours) {
      const picture = pictureOn(context, raster, colours);
      comparison.paint(picture);
      const outline = taught().at(-1)?.outline;
      if (outline) paintOutline(picture, outline);
    },
    describe: (place) => t(comparison.describe(place)),
  });
  target.element.classList.add('stage', 'short');
  showMarks(scope, [target.viewport], ['cells'], (marks, { cells }) => onGrid(marks, cells));

  /** The next idea, and when all are taught, the next cell. */
  const giveHint = () => {
    const place = answer && firstDifference(attempt(), answer.cells);
    if (!place) return;
    const { hints } = store.state.progress;
    noteProgress(store, { hints: hints + 1 });
    const idea = ideas[hints];
    if (idea) return notices.announce(say(idea));
    const cells = copyCells(attempt());
    flipCell(cells, ...place);
    editor.commit(cells);
    const words = cellAt(cells, ...place) ? 'findSeed.isLive' : 'findSeed.isDead';
    notices.say(t(words, rowAndColumn(place)));
  };
  const reveal = () => {
    if (!answer) return;
    noteProgress(store, { revealed: true });
    editor.commit(answer.cells);
  };
  const helpers = [
    button(t('puzzles.hint'), giveHint, { icon: 'hint' }),
    button(t('puzzles.reveal'), reveal),
  ] as const;

  const showIdeas = () => {
    steps.show(taught().map(say));
    target.redraw();
  };
  const clearVerdict = () => {
    fill(score);
    result.hidden = true;
  };

  const judge = () => {
    const { tally } = comparison;
    const { hints, revealed, solved } = store.state.progress;
    const matches = !tally.missing && !tally.extra;
    const finish = box('triumph grow', t(revealed ? 'findSeed.revealed' : 'findSeed.solved'));
    const parts = TALLIES.map(([kind, words]) =>
      h('span', { class: kind }, t(words, { count: tally[kind] }), ' '),
    );
    fill(score, ...(matches ? [finish] : parts));
    for (const each of helpers) enable(each, !matches);
    const won = matches && !revealed && !!store.state.attempt;
    result.hidden = !won;
    if (store.state.attempt) notices.announce(score.textContent);
    if (!won || solved) return;
    noteProgress(store, { solved: true });
    scope.emit('oddgrid-solved', { hints });
  };

  const growing = scope.latestRun(t('findSeed.growing'));
  const grow = () => {
    drawing.redraw();
    if (!answer) return;
    const { cells } = store.state;
    const window = { x: -answer.x, y: -answer.y, width: cells.width, height: cells.height };
    void growing.run(async (options) => {
      const question = { ...questionOf(store.state), pattern: attempt(), window };
      comparison = new Comparison(cells, (await call('window', question, options)).cells);
      target.redraw();
      judge();
    }, clearVerdict);
  };

  const rewinding = scope.latestRun(t('findSeed.rewinding'));
  scope.watch(['cells', 'rule', 'k'], (state) => {
    const { cells } = state;
    growing.forget();
    clearVerdict();
    answer = undefined;
    for (const each of helpers) enable(each, false);
    ideas = [];
    comparison = new Comparison(cells, emptyCells(cells.width, cells.height));
    target.viewport.moveTo(null);
    showIdeas();
    return rewinding.run(async (options) => {
      const seed = await seedOf(state, options);
      ideas = await seedIdeas(state, seed, options);
      answer = seed;
      for (const each of helpers) enable(each, true);
      showIdeas();
      drawing.viewport.moveTo(null);
      scope.emit('oddgrid-result', { count: BigInt(population(cells)) });
      grow();
    });
  });
  scope.watch(['attempt'], grow);
  scope.watch(['progress'], showIdeas);

  const clear = iconButton(t('findSeed.clear'), 'clear', () => store.commit({ attempt: null }));
  const tools = scope.controls && !scope.readonly;
  const yourSeed = box(
    tools ? 'your-seed with-buttons' : 'your-seed',
    box('label', yours),
    tools && box('row edits', clear, ...undoButtons(scope)),
    drawing.element,
    tools && box('row even helpers', ...allowedHelp(scope.help, ...helpers)),
  );
  return box(
    'split puzzle find-seed',
    target.element,
    box(
      'side',
      box('pane stack', task, score, yourSeed, tools && !scope.help && result, steps.element, rule),
      otherPuzzles(scope, 'find-seed'),
    ),
  );
}
