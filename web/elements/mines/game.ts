import { call } from '../../engine/client.ts';
import type { MinesAnswer } from '../../engine/operations.ts';
import { paragraph } from '../../messages/paragraph.ts';
import {
  cellAt,
  contains,
  countFlips,
  flipsBetween,
  placesOf,
  sameCells,
  type Cells,
  type Place,
} from '../../model/cells.ts';
import { changeOfFlip } from '../../model/mines.ts';
import { noteProgress } from '../kit/element/progress.ts';
import { allowedHelp } from '../kit/game/help.ts';
import { rowAndColumn } from '../kit/game/places.ts';
import { resultButton } from '../kit/game/result.ts';
import { box, button, enable, fill, h } from '../kit/ui/dom.ts';
import { undoButtons } from '../kit/ui/widgets.ts';
import type { MinesScope } from './card.ts';
import { nearestGoal } from './hints.ts';
import { lesson } from './lesson.ts';
import { newGamePane } from './levels/new-maps.ts';
import { paintRing, paintTag } from './paint.ts';
import { stageOf, type Standing } from './stage.ts';
import { finishOf, gapOf, mineCountOf, qualityOf, signed } from './words.ts';

const isSolved = ({ difference, flips, allowance }: Standing) => !difference && flips <= allowance;

/** Once a player has flipped a cell, no later game needs to show how. */
let hasFlipped = false;

/** Reach A's sum by flipping cells of B, against a par. */
export function game(scope: MinesScope): Node {
  const { store, notices, t } = scope;
  const position = () => store.state.attempt ?? store.state.b;
  /** Undefined while the sums of the position are on their way. */
  let standing: Standing | undefined;
  let par: MinesAnswer | undefined;
  let parSettled: Promise<void>;
  /** The solution that the last hint led toward. */
  let goal: Cells | undefined;
  let hinted: { place: Place; text: string } | undefined;

  const previewOf = (place: Place) => {
    const by = changeOfFlip(position(), place);
    const change = signed(by);
    return standing
      ? t('mines.previewGap', { change, gap: gapOf(standing.difference + by) })
      : t('mines.preview', { change });
  };
  /** An Easy game points out its first move to a newcomer. That counts as no hint. */
  function opening(): Place | undefined {
    const { b, attempt, progress } = store.state;
    if (hasFlipped || attempt || progress.drawn?.difficulty !== 'easy' || !par) return undefined;
    return placesOf(flipsBetween(b, par.map)).next().value;
  }
  const stage = stageOf(
    scope,
    {},
    {
      cells: position,
      editor: {
        commit(attempt) {
          hasFlipped = true;
          store.commit({ attempt });
        },
        previews: true,
      },
      point: () => comment(),
      remark: (place) => (scope.readonly ? '' : previewOf(place)),
      overlay(picture) {
        const ringed = hinted?.place ?? opening();
        const place = previewed() ?? opening();
        if (ringed) paintRing(picture, ringed);
        if (place && !(standing && isSolved(standing)))
          paintTag(picture, place, t(signed(changeOfFlip(position(), place))));
      },
    },
  );
  /** A pair whose sums start equal can't be won. */
  const isWin = (flips: number) => flips > 0 && par?.flips !== 0;
  const finish = () => finishOf(standing!.flips, par?.flips);
  const result = resultButton(scope, 'Mine-Sweeper II', finish);

  function previewed(): Place | null {
    const { pointed } = stage.b.board;
    // An undo can shrink the board under a resting pointer.
    return pointed && !scope.readonly && contains(position(), ...pointed) ? pointed : null;
  }

  /** The line under B. */
  function comment() {
    const place = previewed();
    const solved = standing && isSolved(standing);
    result.hidden = !solved || !isWin(standing!.flips);
    if (solved) stage.b.say(t(finish()), 'good');
    else if (hinted && String(place ?? hinted.place) === String(hinted.place))
      stage.b.say(hinted.text);
    else if (standing && standing.flips > standing.allowance)
      stage.b.say(t('mines.overAllowance'), 'bad');
    else if (place) stage.b.say(previewOf(place));
    else if (opening()) stage.b.say(t('mines.opening', { preview: previewOf(opening()!) }));
    else if (scope.readonly) stage.b.say(t(mineCountOf(position())));
    else if (matchMedia('(pointer: coarse)').matches) stage.b.say(t('mines.howToTap'));
    else stage.b.say(t('mines.howToClick'));
  }

  const hinting = scope.latestRun(t('mines.findingHint'));
  const showHint = () =>
    hinting.run(async (options) => {
      await parSettled;
      const { a, b } = store.state;
      const from = position();
      // Without a par, because its search was cancelled, the contest answer is the way home.
      const home = par ?? (await call('solveMines', { a, b, fewest: false }, options));
      goal = await nearestGoal({ a, b }, from, [home.map, goal ?? home.map], options);
      const place = placesOf(flipsBetween(from, goal)).next().value;
      if (!place) return;
      if (!hinted) noteProgress(store, { hints: store.state.progress.hints + 1 });
      const back = cellAt(from, ...place) !== cellAt(b, ...place);
      const move = t(back ? 'mines.hintBack' : 'mines.hintFlip', rowAndColumn(place));
      const count = countFlips(from, goal) - 1;
      const then = count ? t('mines.hintMore', { count }) : t('mines.hintLast');
      hinted = { place, text: paragraph(move, then) };
      stage.b.board.viewport.canvas.focus();
      stage.b.visit(place);
      stage.b.board.redraw();
      comment();
      notices.announce(hinted.text);
    });
  const hint = button(t('puzzles.hint'), showHint, { icon: 'hint' });
  const restart = button(t('mines.restart'), () => store.commit({ attempt: null }), {
    icon: 'restart',
  });
  fill(stage.task, h('p', {}, t('mines.goal', { sum: '…' })));
  const parValue = stage.score.entry('par', t('mines.par'));
  const aboutPar = h('p', { class: 'muted' });

  const findingPar = scope.latestRun(t('mines.findingPar'));
  scope.watch(['a', 'b'], ({ a, b }) => {
    par = goal = undefined;
    stage.a.say(t(mineCountOf(a)));
    fill(parValue, '…');
    fill(aboutPar);
    parSettled = findingPar.run(
      async (options) => {
        par = await call('solveMines', { a, b, fewest: true }, options);
        fill(parValue, t.number(par.flips));
        fill(aboutPar, t('mines.parIs', { count: par.flips, quality: qualityOf(par) }));
        stage.b.board.redraw();
        comment();
      },
      () => fill(parValue, t('mines.noPar')),
    );
  });

  const measuring = scope.latestRun(t('mines.checking'));
  scope.watch(['a', 'b', 'attempt'], ({ b }) => {
    standing = hinted = undefined;
    hinting.cancel();
    stage.b.refresh();
    comment();
    enable(restart, !sameCells(b, position()));
    void measuring.run(async (options) => {
      const now = (standing = await stage.measure(options));
      const solved = isSolved(now);
      fill(stage.task, h('p', {}, t('mines.goal', { sum: now.sumA })));
      enable(hint, !solved);
      stage.b.board.redraw();
      comment();
      if (!solved) return stage.announce(now.spoken);
      await parSettled;
      options.signal.throwIfAborted();
      comment();
      stage.announce(t(finish()));
      // Only a shorter win is news: a redo, a reload or the same flips again are not.
      const { flips } = now;
      if (!isWin(flips) || flips >= (store.state.progress.bestFlips ?? Infinity)) return;
      noteProgress(store, { solved: true, bestFlips: flips });
      scope.emit('oddgrid-solved', { flips, par: par?.flips });
    });
  });

  const leave = button(t('mines.leave'), () => store.replace({ mode: 'workbench' }, 'generated'));
  const playable = !scope.readonly;
  // The workbench and the lesson both show answers, which an author's game keeps out of reach.
  const open = !scope.help && (scope.page || scope.authoredMode() === 'workbench');
  return stage.arrange(
    [
      box(
        'pane stack',
        !scope.help && result,
        playable && box('row', ...undoButtons(scope), restart, ...allowedHelp(scope.help, hint)),
        h('p', { class: 'muted' }, t('mines.tip')),
        aboutPar,
      ),
      playable && !scope.help && newGamePane(scope),
      playable && open && box('pane', leave),
    ],
    open && !scope.page && lesson(scope),
  );
}
