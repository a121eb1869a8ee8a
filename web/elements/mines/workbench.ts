import { call } from '../../engine/client.ts';
import type { CallOptions, MinesAnswer } from '../../engine/operations.ts';
import { verdictText } from '../../engine/verdicts.ts';
import { paragraph } from '../../messages/paragraph.ts';
import type { Cells } from '../../model/cells.ts';
import type { MinesState } from '../../model/state.ts';
import { box, button, choices, fill, h, type Child } from '../kit/ui/dom.ts';
import { undoButtons } from '../kit/ui/widgets.ts';
import type { MinesScope } from './card.ts';
import { editorsOf } from './editors.ts';
import { flipTour } from './flip-tour.ts';
import { layerOf, ownOutput, showing, type Layer } from './layers.ts';
import { lesson } from './lesson.ts';
import { newGamePane, newMapsSection } from './levels/new-maps.ts';
import { copySection, pasteSection } from './panels.ts';
import { isLarge, stageOf } from './stage.ts';
import { mineCountOf, qualityOf } from './words.ts';

/** Each layer's tab, and what it means. */
const TABS = {
  input: ['mines.input', 'mines.aboutInput'],
  yours: ['mines.yours', 'mines.aboutYours'],
  contest: ['mines.contest', 'mines.aboutContest'],
  fewest: ['mines.fewest', 'mines.aboutFewest'],
} as const;

/**
 * Edit both maps, see the solvers' answers, and have one's own judged. The page adds `more`
 * sections, which may ask for the map that board B shows, and has games and the lesson elsewhere.
 */
export function workbench(scope: MinesScope, more?: (shown: () => Cells) => Child[]): Node {
  const { store, t } = scope;
  const editable = scope.controls && !scope.readonly && !scope.map;
  /** It stays on the board while A is edited, until the next answer is ready. */
  let solved: (MinesAnswer & { b: Cells }) | undefined;

  const layer = () => (scope.map && scope.map !== 'output' ? 'input' : layerOf(store.state));
  const shown = (): Cells => {
    const { output, b } = store.state;
    if (layer() === 'input') return b;
    if (layer() === 'yours') return output ?? b;
    return solved?.b === b ? solved.map : b;
  };
  const editors = editorsOf(scope, layer, shown);
  const stage = stageOf(scope, { editor: editors.a }, { cells: shown, editor: editors.b });

  const tabs = choices(
    t('mines.layers'),
    Object.entries(TABS).map(([name, [tab]]) => [name as Layer, t(tab)] as const),
    (chosen) => chosen !== layer() && store.adjust(showing(chosen, store.state)),
  );
  const tour = flipTour(scope, shown, (place) => stage.b.visit(place));
  const advice = h('p', { class: 'muted' });
  if (editable) {
    const play = () => store.replace({ mode: 'game' }, 'generated');
    stage.task.append(button(t('mines.play'), play, { icon: 'play', primary: true }));
    stage.b.head.append(tabs.element);
  }
  if (scope.controls) stage.b.element.append(tour.element);

  /** Works out the layer's map if a solver makes it, and gives what is to be said of it. */
  async function judge(state: MinesState, options: CallOptions) {
    const { a, b, answer } = state;
    if (answer === 'none') {
      const request = { a, b, answer: ownOutput(state)!, strict: true };
      const verdict = await call('checkMines', request, options);
      return { words: t(verdictText(verdict)), good: verdict.outcome === 'accepted' };
    }
    // The sums keep up with edits even when the search does not.
    if (isLarge(a)) await stage.measure(options);
    const fewest = answer === 'fewest';
    solved = { ...(await call('solveMines', { a, b, fewest }, options)), b };
    stage.b.refresh();
    const quality = fewest ? qualityOf(solved) : t('mines.contestAnswer');
    return { words: t('mines.answer', { count: solved.flips, quality }), good: true };
  }

  const ofInput = (map: Cells) =>
    paragraph(t(mineCountOf(map)), editable && !scope.edits && t('mines.editsInput'));
  const solving = scope.latestRun(t('mines.solving'));
  scope.watch(['a', 'b', 'answer', 'output', 'faultyOutput', 'showsInput'], (state) => {
    const now = layer();
    const mapless = now === 'yours' && !state.output;
    tabs.show(now);
    fill(advice, paragraph(t(TABS[now][1]), isLarge(state.a) && t('mines.aboutMoving')));
    stage.a.say(ofInput(state.a));
    stage.b.refresh();
    stage.b.element.classList.toggle('mapless', mapless);
    // Where no tap can make a flip, a count of flips would only mislead.
    const flipless = now === 'input' && !editable && scope.edits !== 'output';
    stage.score.element.classList.toggle('flipless', flipless);
    // The last verdict goes at once: it is not about this state.
    const work = t(now === 'yours' ? 'mines.checking' : 'mines.solving');
    stage.b.say(now === 'input' ? ofInput(state.b) : t('kit.working', { work }));
    void solving.run(
      async (options) => {
        const result = now === 'input' ? undefined : await judge(state, options);
        const { flips, spoken } = await stage.measure(options);
        if (mapless) stage.score.dropB();
        if (result) stage.b.say(result.words, result.good ? 'good' : 'bad');
        stage.announce(paragraph(result?.words ?? '', !mapless && spoken));
        tour.refresh(flips);
      },
      () => now !== 'input' && store.adjust(showing('input', state)),
    );
  });

  if (scope.map) return stage.alone(scope.map);
  return stage.arrange(
    [
      editable && box('pane stack', box('row', ...undoButtons(scope)), advice),
      editable && scope.page && !more && newGamePane(scope),
      editable && newMapsSection(scope),
      editable && pasteSection(scope),
      copySection(scope),
      ...(more?.(shown) ?? []),
    ],
    !more && lesson(scope),
  );
}
