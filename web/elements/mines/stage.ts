import { call } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { onGrid } from '../../figures/marks.ts';
import { countFlips, type Cells } from '../../model/cells.ts';
import { allowanceOf } from '../../model/mines.ts';
import { showMarks } from '../kit/canvas/marks.ts';
import { box, fill, h, type Child } from '../kit/ui/dom.ts';
import { storedCamera } from '../kit/ui/widgets.ts';
import { mapCard, type CardOptions, type MinesScope } from './card.ts';
import { gapOf, signed } from './words.ts';

/** A board with a longer side needs its zoom buttons. */
const LONGEST_PLAIN_SIDE = 12;

export interface Standing {
  sumA: number;
  /** The shown B's sum, less A's. */
  difference: number;
  flips: number;
  allowance: number;
  /** All of it, as a sentence for screen readers. */
  spoken: string;
}

export const isLarge = ({ width, height }: Cells) => Math.max(width, height) > LONGEST_PLAIN_SIDE;

function scoreboard({ t }: MinesScope) {
  const element = h('dl', { class: 'score' });
  /** Adds an entry, and gives the element that holds its value. Its name is its class. */
  const entry = (name: string, label: string) => {
    const value = h('dd', { class: 'figure' }, '…');
    element.append(box(name, h('dt', { class: 'label' }, label), value));
    return value;
  };
  const [a, b, gap, used] = [
    entry('sum-a', t('mines.sumA')),
    entry('sum-b', t('mines.sumB')),
    entry('gap', t('mines.difference')),
    entry('flips', t('mines.flips')),
  ];
  return {
    element,
    entry,
    show(sumA: number, sumB: number, flips: number, allowance: number) {
      const limit = h('small', { class: 'label' }, ' ', t('mines.ofAllowance', { allowance }));
      fill(a, t.number(sumA));
      fill(b, t.number(sumB));
      fill(gap, t(signed(sumB - sumA)));
      fill(used, t.number(flips), limit);
      gap.classList.toggle('good', sumA === sumB);
      used.classList.toggle('bad', flips > allowance);
    },
    /** For an output that is no map, and so has no sum. */
    dropB() {
      for (const value of [b, gap, used]) {
        fill(value, '–');
        value.className = 'figure';
      }
    },
  };
}

/** A and B under one camera, with the score. `onB.cells` is B as it is shown, flips and all. */
export function stageOf(scope: MinesScope, onA: Partial<CardOptions>, onB: CardOptions) {
  const { store, t } = scope;
  const camera = storedCamera(scope);
  const a = mapCard(scope, t('mines.mapA'), { ...onA, camera, cells: () => store.state.a });
  const b = mapCard(scope, t('mines.mapB'), { ...onB, camera, original: () => store.state.b });
  showMarks(scope, [a.board.viewport, b.board.viewport], ['a'], (marks, state, index) =>
    onGrid(marks, state.a, index ? 'b' : 'a'),
  );
  const score = scoreboard(scope);
  const tools = b.board.viewport.addTools();
  tools.className = 'row';
  a.head.append(tools);
  scope.watch(['a'], () => a.refresh());
  scope.watch(['a', 'camera'], (state) => {
    tools.hidden = !scope.controls || !(isLarge(state.a) || state.camera);
    a.board.redraw();
    b.board.redraw();
  });
  a.element.classList.add('target');
  const task = box('task', h('p', {}, t('mines.task')));
  const element = box('stage', scope.controls && task, a.element, score.element, b.element);

  return {
    a,
    b,
    score,
    task,
    /** Stays silent until something has changed: a page may hold twenty figures. */
    announce(text: string) {
      if (store.canUndo || store.canRedo) scope.notices.announce(text);
    },
    /** The whole view: the stage, the controls beside it, and what unfolds beneath. */
    arrange: (side: Child[], beneath?: Child) =>
      box(
        `${store.state.mode}${scope.page ? ' page' : ''}`,
        scope.controls ? box('bench', element, box('side', ...side)) : element,
        scope.controls && beneath,
      ),
    /** One of the boards by itself, with the part of the score that is about it. */
    alone: (map: 'a' | 'b' | 'output') =>
      box(`stage alone ${map}`, (map === 'a' ? a : b).element, score.element),
    /** Adds up the maps that are shown, puts up the score and fires `oddgrid-result`. */
    async measure(options: CallOptions): Promise<Standing> {
      const shown = onB.cells();
      const flips = countFlips(store.state.b, shown);
      const allowance = allowanceOf(shown);
      const sums = await call('mineSums', { maps: [store.state.a, shown] }, options);
      const [sumA, sumB] = sums as [number, number];
      score.show(sumA, sumB, flips, allowance);
      scope.emit('oddgrid-result', { sumA, sumB });
      const difference = sumB - sumA;
      const spoken = t('mines.standing', { sumA, sumB, gap: gapOf(difference), flips, allowance });
      return { sumA, difference, flips, allowance, spoken };
    },
  };
}
