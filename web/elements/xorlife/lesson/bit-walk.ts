import { call } from '../../../engine/client.ts';
import { bitsAround, sized, splitOf } from '../../../figures/xorlife/teaching.ts';
import { message } from '../../../messages/index.ts';
import { brief, elided } from '../../../messages/numbers.ts';
import { population, type Cells } from '../../../model/cells.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, button, enable, fill, h, wrappable } from '../../kit/ui/dom.ts';
import { staleMark } from '../../kit/ui/stale.ts';
import { thumbnailsIn } from './thumbnail.ts';

const BITS_EACH_SIDE = 30;

/** The halving recursion on the reader's seed, one bit of K at a time. It rests while folded away. */
export function bitWalk(scope: Scope<XorLifeState>, details?: HTMLDetailsElement) {
  const { t } = scope;
  const counting = scope.latestRun(t('diagram.counting'));
  const [bits, story, pieces, sum] = [h('code'), h('p'), box('walk'), box('sum')];
  const { thumbnail, figure } = thumbnailsIn(scope, pieces);
  /** The grids from the seed down to the one in hand. */
  let path: Cells[] = [];
  let largest: Cells | undefined;
  const walk = (to: Cells[]) => {
    if (pieces.matches(':focus-within')) down.focus();
    path = to;
    void draw();
  };
  const up = button(t('diagram.up'), () => path.length > 1 && walk(path.slice(0, -1)));
  const down = button(t('diagram.down'), () => largest && walk([...path, largest]), {
    primary: true,
  });

  const showSplit = (grid: Node, split: ReturnType<typeof splitOf>) => {
    const from = path;
    const cards = split.pieces.map((piece) => {
      const card = button('', () => from === path && walk([...path, piece.cells]));
      card.className = 'piece';
      const name = h('span', { class: 'label' }, t(piece.caption));
      card.append(thumbnail(piece), name, wrappable(t(elided(piece.count))));
      return card;
    });
    fill(story, t(split.story));
    fill(pieces, box('figures', grid, figure(split.whole)), box('pieces', ...cards));
    const terms = split.pieces.map(({ count }) => t(elided(count))).join(' + ');
    fill(sum, `${terms} = `, h('strong', {}, t(brief(split.total))));
    largest = split.largest.cells;
  };

  const draw = () =>
    counting.run(async (options) => {
      const { k: whole, rule } = scope.store.state;
      const [pattern, depth] = [path.at(-1)!, path.length - 1];
      const k = whole >> BigInt(depth);
      largest = undefined;
      const halving = k && (await call('halve', { pattern, k, rule }, options));
      const grid = figure(sized(pattern, message('diagram.grid')));
      if (halving) showSplit(grid, splitOf(k, halving));
      else {
        fill(story, t('diagram.zero'));
        fill(pieces, box('figures', grid));
        fill(sum, h('strong', {}, t('diagram.liveCells', { count: population(pattern) })));
      }
      const [coming, inHand, spent] = bitsAround(whole, depth, BITS_EACH_SIDE);
      fill(bits, coming, inHand && h('mark', {}, inHand), h('s', {}, spent));
      enable(up, depth > 0);
      enable(down, k > 0n);
      if (depth) scope.notices.announce(`${story.textContent} ${sum.textContent}`);
    });

  const restart = () =>
    details?.open === false ? counting.cancel() : walk([scope.store.state.cells]);
  const strip = box('bits', h('span', { class: 'label' }, t('diagram.binary')), ' ', bits);
  const result = box('stack', box('row', strip, box('row', up, down)), story, pieces, sum);
  const stale = staleMark(scope, counting, result, { label: t('diagram.drawAgain'), act: draw });
  scope.watch(['cells', 'rule', 'k'], restart);
  details?.addEventListener('toggle', restart);
  return { element: box('bit-walk', result, stale), counting };
}
