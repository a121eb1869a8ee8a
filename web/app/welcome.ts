import type { Scope, View } from '../elements/kit/element/scope.ts';
import { box, button, fill, h } from '../elements/kit/ui/dom.ts';
import { countPanel } from '../elements/xorlife/explorer/count-panel.ts';
import { seedBoard } from '../elements/xorlife/seed-board.ts';
import { Viewer } from '../elements/xorlife/viewer/viewer.ts';
import { centreOf } from '../figures/camera.ts';
import { cellsOfRows, population, type Cells } from '../model/cells.ts';
import type { Camera } from '../model/plane.ts';
import type { XorLifeState } from '../model/state.ts';
import { xorLifeState } from '../model/xorlife.ts';
import { ownSeedButton } from './own-seed/open.ts';
import { fragmentOf, type Route } from './routes.ts';

const HEART = cellsOfRows('.o.o./ooooo/ooooo/.ooo./..o..');
/** The first K at which the copies of a 5×5 seed lie apart. */
const COPIES_K = 8n;
/** The words that go with it, such as "34 years", hold for this K alone. */
const FAR_K = 2n ** 30n - 1n;
const STEP_MS = 550;

/** It has room for the copies from the start, so that the seed is seen to grow. */
const CAMERA: Camera = {
  ...centreOf({ x: 2n, y: 2n }),
  zoom: 0,
  view: { width: 24, height: 24 },
};

export function welcomeState(): XorLifeState {
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return { ...xorLifeState(HEART, isCalm ? COPIES_K : 0n), camera: CAMERA };
}

/** Steps to the copies once, by itself, unless the reader takes over. */
function grow({ store, signal, isVisible }: Scope<XorLifeState>, isBusy: () => boolean) {
  const timer = setInterval(() => {
    if (store.state.k >= COPIES_K) stop();
    else if (isVisible() && !isBusy()) store.adjust({ k: store.state.k + 1n });
  }, STEP_MS);
  const stop = () => clearInterval(timer);
  signal.addEventListener('abort', stop);
  return stop;
}

function remarkOn({ k, cells }: XorLifeState) {
  if (!population(cells)) return 'welcome.empty';
  if (k === FAR_K) return 'welcome.far';
  return k === COPIES_K ? 'welcome.copies' : 'welcome.growing';
}

const WAYS: [Route, 'welcome.play' | 'welcome.test' | 'welcome.learn'][] = [
  [{ puzzle: 'xorlife', view: 'play' }, 'welcome.play'],
  [{ puzzle: 'xorlife', view: 'test' }, 'welcome.test'],
  [{ puzzle: 'xorlife', view: 'learn' }, 'welcome.learn'],
];

/** A first visit: the rule in a sentence, and a seed that grows and can be touched. */
export const welcome: View<XorLifeState> = (scope) => {
  const { store, t } = scope;
  const bare = { ...scope, controls: false };
  const viewer = new Viewer({ ...bare, page: false, scaleBar: false });
  const count = countPanel(bare);
  const stop = grow(scope, () => count.counting.busy);
  const show = (k: bigint) => {
    stop();
    store.adjust({ k, camera: k === FAR_K ? null : CAMERA });
  };

  const seed = seedBoard(scope, t('seed.name'), () => store.state.cells, {
    commit: (cells: Cells, group?: object) => store.commit({ cells }, group),
    revert: (group: object) => store.revert(group),
  });
  const slider = h('input', { type: 'range', max: String(COPIES_K), 'aria-label': t('k.label') });
  slider.oninput = () => show(BigInt(slider.value));
  const remark = h('p', { class: 'remark', 'aria-live': 'polite' });
  const explore = () => store.replace({ camera: null }, 'generated');
  const next = button('', () => (store.state.k === FAR_K ? explore() : show(FAR_K)), {
    primary: true,
  });
  scope.watch(['cells', 'k'], (state) => {
    const words = t(remarkOn(state));
    if (words !== remark.textContent) fill(remark, words);
    fill(next, t(state.k === FAR_K ? 'welcome.explore' : 'welcome.jump'));
    slider.value = String(state.k);
    seed.redraw();
  });

  const ways = WAYS.map(([route, words]) => h('a', { href: `#${fragmentOf(route)}` }, t(words)));
  return box(
    'welcome',
    box(
      'intro stack',
      h('h2', {}, t('welcome.title')),
      h('p', { class: 'prose' }, t('welcome.rule')),
    ),
    viewer.viewport.element,
    box(
      'toy',
      box('stack tight', box('label', t('welcome.touch')), seed.element),
      box('stack tight', count.element, slider),
    ),
    box(
      'onward stack',
      remark,
      box('row', next, ownSeedButton(scope)),
      h('p', { class: 'ways' }, ...ways),
    ),
  );
};
