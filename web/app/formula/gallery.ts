import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, disclosure, h, press } from '../../elements/kit/ui/dom.ts';
import { svg } from '../../elements/kit/ui/icons.ts';
import { call } from '../../engine/client.ts';
import { cellAt, ONE_CELL, type Cells } from '../../model/cells.ts';
import type { XorLifeState } from '../../model/state.ts';
import { families, familyOf, oeisLink, outsideLink, type Family } from './families.ts';
import { liveResult } from './live-result.ts';

/** From one cell, this generation is at most 63 cells wide: a pixel for each. */
const SHOWN_K = 31n;
const SIDE = 63;

/** Filled by the style sheet, so that it follows the theme. */
function thumbnailOf(cells: Cells): SVGElement {
  const [left, top] = [(SIDE - cells.width) >> 1, (SIDE - cells.height) >> 1];
  let d = '';
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      if (cellAt(cells, x, y)) d += `M${left + x} ${top + y}h1v1h-1z`;
    }
  }
  const frame = { viewBox: `0 0 ${SIDE} ${SIDE}`, 'shape-rendering': 'crispEdges' };
  return svg('svg', { ...frame, 'aria-hidden': 'true' }, svg('path', { d }));
}

function galleryContent(scope: Scope<XorLifeState>, details: HTMLDetailsElement) {
  const { store, t } = scope;
  const list = h('ol');
  const buttons = new Map<Family, HTMLButtonElement>();

  function add(family: Family, cells: Cells): void {
    const { mask, everyK } = family;
    const rate = `×${family.rate.toFixed(3)}`;
    const label = t('gallery.rule', { rate, mask, sequence: everyK });
    const choose = () => mask !== store.state.rule && store.commit({ rule: mask });
    const element = button(label, choose, { face: rate });
    element.prepend(thumbnailOf(cells));
    buttons.set(family, element);
    list.append(h('li', {}, element, oeisLink(everyK)));
  }

  const tiles = liveResult(scope, details, ['rule'], list, async ({ rule }, options) => {
    for (const family of await families(options)) {
      if (buttons.has(family)) continue;
      const question = { pattern: ONE_CELL, k: SHOWN_K, rule: family.mask };
      add(family, (await call('window', question, options)).cells);
    }
    const current = await familyOf(rule, options);
    for (const [family, element] of buttons) press(element, family === current);
  });
  const sources = box(
    'row',
    outsideLink('https://arxiv.org/abs/1503.04249', 'arXiv:1503.04249'),
    outsideLink('https://oeis.org', 'oeis.org'),
  );
  return [
    h('p', { class: 'small muted' }, t('gallery.about', { k: SHOWN_K })),
    tiles,
    h('p', { class: 'small muted' }, t('gallery.credit')),
    sources,
  ];
}

/** A rule for each sequence that one cell can give, to choose from. */
export function gallery(scope: Scope<XorLifeState>) {
  const element = disclosure(scope.t('gallery.title'), (details) => galleryContent(scope, details));
  element.className = 'gallery';
  return element;
}
