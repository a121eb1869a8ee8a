import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, fill, h } from '../../elements/kit/ui/dom.ts';
import { call } from '../../engine/client.ts';
import { brief } from '../../messages/numbers.ts';
import { FREDKIN, REPLICATOR } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { familyOf, oeisLink } from './families.ts';
import { gallery } from './gallery.ts';
import { onlyRowOf, triangleOf } from './triangle.ts';

/** Adds the field's own names for the rule to its list of `spellings`. */
function addSpellings(scope: Scope<XorLifeState>, spellings: HTMLElement): void {
  const { t } = scope;
  const spelling = scope.latestRun();
  let rows: HTMLElement[] = [];
  scope.watch(['rule'], ({ rule }) => {
    for (const row of rows) row.remove();
    return spelling.run(async (options) => {
      const { oddRule, polynomial, elementary } = await call('readRule', { text: rule }, options);
      const { everyK } = await familyOf(rule, options);
      const code = (text: string) => text && h('code', {}, text);
      const facts = [
        [t('spelling.number'), code(oddRule)],
        [t('spelling.polynomial'), code(polynomial)],
        [t('spelling.elementary'), code(elementary)],
        [t('spelling.oeis'), oeisLink(everyK)],
      ] as const;
      rows = facts.flatMap(([name, value]) =>
        value ? [h('dt', { class: 'label' }, name), h('dd', {}, value)] : [],
      );
      spellings.append(...rows);
    });
  });
}

/** What only some rules call for: a word on the two Fredkins, or the triangle. */
function ruleRemarks(scope: Scope<XorLifeState>): HTMLElement {
  const { store, notices, t } = scope;
  const element = box('stack');
  const showTriangle = (row: string) => {
    const { rule, cells } = store.state;
    store.replace(triangleOf(store.state, row), 'generated');
    const keptSeed = store.state.cells === cells;
    notices.say(
      t(keptSeed ? 'triangle.shown' : 'triangle.shownForOneCell', {
        rule,
        k: brief(store.state.k),
      }),
    );
  };
  scope.watch(['rule'], ({ rule }) => {
    const row = onlyRowOf(rule);
    fill(
      element,
      (rule === FREDKIN || rule === REPLICATOR) &&
        h('p', { class: 'small muted' }, t('spelling.twoFredkins')),
      row && button(t('triangle.show'), () => showTriangle(row)),
    );
    element.hidden = !element.firstChild;
  });
  return element;
}

/** The rule's other names and the gallery, for the foot of the rule picker. */
export function ruleFacts(scope: Scope<XorLifeState>, spellings: HTMLElement): HTMLElement[] {
  addSpellings(scope, spellings);
  return [ruleRemarks(scope), gallery(scope)];
}
