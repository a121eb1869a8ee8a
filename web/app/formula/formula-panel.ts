import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, enable, fill, h, type Child } from '../../elements/kit/ui/dom.ts';
import { copyText } from '../../elements/kit/ui/transfer.ts';
import { termsAt, type Plot } from '../../elements/xorlife/explorer/plot.ts';
import { firstTerms, recurrenceOf, type Formula } from '../../formula/formula.ts';
import { brief, elided } from '../../messages/numbers.ts';
import { population } from '../../model/cells.ts';
import type { Rule } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { familyOf, formulaOf, oeisLink } from './families.ts';
import { liveResult } from './live-result.ts';
import { functionMath, productMath, recurrenceMath, termsMath } from './mathml.ts';
import { asLatex, asPython, asText, growthInWords, TERMS_SHOWN } from './notations.ts';
import { addPlotTools } from './plot-tools.ts';
import { runsOfOnes } from './runs.ts';

const MOST_FACTORS = 8;
const MOST_BITS = 64;

const entry = (label: string, ...content: Child[]) => box('', box('label', label), ...content);

/** From one cell, the count at any K is a product of counts at K = 2^n − 1. */
function productOverRuns(scope: Scope<XorLifeState>, details: HTMLDetailsElement) {
  const { t } = scope;
  const result = box('product');
  return liveResult(scope, details, ['cells', 'rule', 'k'], result, async (state, options) => {
    if (population(state.cells) !== 1) return fill(result);
    const runs = runsOfOnes(state.k);
    const shown = runs.slice(0, MOST_FACTORS);
    const ks = shown.map(({ length }) => (1n << BigInt(length)) - 1n);
    const [total, ...values] = await termsAt(state, [state.k, ...ks], options);
    const factors = shown.map((run, at) => ({ ...run, value: t(elided(values[at]!.count)) }));
    const bits = state.k.toString(2);
    const parts = bits.split(/(1+)/).map((part, at) => (at % 2 ? h('mark', {}, part) : part));
    fill(
      result,
      box('label', t('formula.product', { k: brief(state.k) })),
      bits.length <= MOST_BITS && h('code', {}, 'K = ', ...parts, h('sub', {}, '2')),
      productMath(factors, runs.length > shown.length, t(elided(total!.count, 24))),
    );
  });
}

/** The proved formula of the counts at K = 2^n − 1, to read and to copy, beside their plot. */
export function formulaPanel(scope: Scope<XorLifeState>, plot: Plot, details: HTMLDetailsElement) {
  addPlotTools(scope, plot);
  const { t } = scope;
  const result = box('stack');
  let shown: { formula: Formula; rule: Rule };
  const copier = (label: string, spell: (formula: Formula, rule: Rule) => string) =>
    button(label, () => copyText(scope, spell(shown.formula, shown.rule), t('formula.copied')), {
      icon: 'copy',
    });
  const copiers = [
    copier(t('formula.text'), (formula, rule) => asText(t, formula, rule)),
    copier(t('formula.latex'), asLatex),
    copier(t('formula.python'), (formula, rule) => asPython(t, formula, rule)),
  ];

  const facts = liveResult(scope, details, ['cells', 'rule'], result, async (state, options) => {
    const { cells, rule } = state;
    for (const each of copiers) enable(each, false);
    const formula = await formulaOf(cells, rule, options);
    const family = population(cells) === 1 && (await familyOf(rule, options));
    const recurrence = recurrenceOf(formula);
    shown = { formula, rule };
    for (const each of copiers) enable(each, true);
    const terms = firstTerms(formula, Math.max(TERMS_SHOWN, recurrence.terms.length));
    fill(
      result,
      box(
        '',
        box('row', box('label grow', t('formula.terms')), family && oeisLink(family.allOnes)),
        termsMath(terms),
      ),
      entry(
        t('formula.recurrence', { start: recurrence.terms.length }),
        recurrenceMath(recurrence),
      ),
      entry(t('formula.function'), ...functionMath(formula)),
      entry(t('formula.growth'), h('p', {}, t(growthInWords(formula)))),
    );
  });

  return h(
    'section',
    { class: 'stack formula', 'aria-label': t('formula.title') },
    h('p', {}, t('formula.definition')),
    facts,
    productOverRuns(scope, details),
    h('div', { class: 'row', role: 'group', 'aria-label': t('formula.copyAs') }, ...copiers),
  );
}
