import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, disclosure, h, press } from '../../elements/kit/ui/dom.ts';
import { svg } from '../../elements/kit/ui/icons.ts';
import { call } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { cellAt, ONE_CELL, type Cells } from '../../model/cells.ts';
import { FREDKIN, REPLICATOR, XORLIFE, type Rule } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { families, familyOf, oeisLink, outsideLink, type Family } from './families.ts';
import { liveResult } from './live-result.ts';

/** From one cell, this generation is at most 63 cells wide: a pixel for each. */
const SHOWN_K = 31n;
const SIDE = 63;

/** Symmetric rules that are easy to tell apart. Past the first four, a name only says the look. */
const NAMED = [
  [XORLIFE, 'rule.xorLife'],
  [FREDKIN, 'gallery.fredkin'],
  [REPLICATOR, 'gallery.replicator'],
  ['101/010/000', 'gallery.sierpinski'],
  ['111/010/000', 'gallery.pyramid'],
  ['111/010/010', 'gallery.firTree'],
  ['010/010/101', 'gallery.arrowhead'],
  ['010/111/111', 'gallery.shield'],
  ['101/010/101', 'gallery.carpet'],
  ['101/111/101', 'gallery.lace'],
  ['011/111/110', 'gallery.hexagon'],
  ['011/101/110', 'gallery.ripples'],
] as const;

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

/** A button that shows what one cell grows into under a rule, and chooses that rule. */
async function tile({ store }: Scope<XorLifeState>, rule: Rule, options: CallOptions) {
  const { cells } = await call('window', { pattern: ONE_CELL, k: SHOWN_K, rule }, options);
  const element = h('button', { type: 'button' }, thumbnailOf(cells));
  element.onclick = () => rule !== store.state.rule && store.commit({ rule });
  return element;
}

function namedRules(scope: Scope<XorLifeState>, details: HTMLDetailsElement) {
  const list = h('ul', { class: 'named' });
  const buttons = new Map<Rule, HTMLButtonElement>();
  return liveResult(scope, details, ['rule'], list, async (state, options) => {
    for (const [rule, name] of NAMED) {
      if (buttons.has(rule)) continue;
      const { oddRule } = await call('readRule', { text: rule }, options);
      const element = await tile(scope, rule, options);
      element.append(h('b', {}, scope.t(name)), ' ', h('span', {}, oddRule));
      buttons.set(rule, element);
      list.append(h('li', {}, element));
    }
    for (const [rule, element] of buttons) press(element, rule === state.rule);
  });
}

function rulesByGrowth(scope: Scope<XorLifeState>, details: HTMLDetailsElement) {
  const list = h('ol');
  const buttons = new Map<Family, HTMLButtonElement>();
  return liveResult(scope, details, ['rule'], list, async ({ rule }, options) => {
    for (const family of await families(options)) {
      if (buttons.has(family)) continue;
      const { mask, everyK } = family;
      const rate = `×${family.rate.toFixed(3)}`;
      const element = await tile(scope, mask, options);
      element.append(rate);
      element.title = element.ariaLabel = scope.t('gallery.rule', { rate, mask, sequence: everyK });
      buttons.set(family, element);
      list.append(h('li', {}, element, oeisLink(everyK)));
    }
    const current = await familyOf(rule, options);
    for (const [family, element] of buttons) press(element, family === current);
  });
}

function galleryContent(scope: Scope<XorLifeState>, details: HTMLDetailsElement) {
  const { t } = scope;
  const note = (text: string) => h('p', { class: 'small muted' }, text);
  const sources = box(
    'row',
    outsideLink('https://arxiv.org/abs/1503.04249', 'arXiv:1503.04249'),
    outsideLink('https://oeis.org', 'oeis.org'),
  );
  return [
    note(t('gallery.about', { k: SHOWN_K })),
    namedRules(scope, details),
    h('strong', {}, t('gallery.byGrowth')),
    note(t('gallery.aboutGrowth')),
    rulesByGrowth(scope, details),
    note(t('gallery.credit')),
    sources,
  ];
}

/** Rules to choose from by their pictures: a few with names, then one for each sequence. */
export function gallery(scope: Scope<XorLifeState>) {
  const element = disclosure(scope.t('gallery.title'), (details) => galleryContent(scope, details));
  element.className = 'gallery';
  return element;
}
