import { h } from '../../elements/kit/ui/dom.ts';
import { call } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { formulaFrom, type Formula } from '../../formula/formula.ts';
import { growthOf } from '../../formula/growth.ts';
import { formulaText } from '../../formula/spelling.ts';
import { ONE_CELL, type Cells } from '../../model/cells.ts';
import type { Rule } from '../../model/rule.ts';
import { OEIS_SEQUENCES } from './oeis.ts';

/** The rules that give the same counts from one cell. */
export interface Family {
  /** One of them. */
  mask: Rule;
  everyK: string;
  allOnes: string;
  rate: number;
  /** Their generating function in lowest terms, which no other family has. */
  key: string;
}

export const formulaOf = async (seed: Cells, rule: Rule, options?: CallOptions): Promise<Formula> =>
  formulaFrom(await call('recurrence', { seed, rule }, options));

let known: Family[] | undefined;

/** All 47, from the slowest growth to the fastest. */
export async function families(options: CallOptions): Promise<Family[]> {
  if (known) return known;
  const found: Family[] = [];
  // One at a time, so that the count of an edit never queues behind them all.
  for (const [mask, everyK, allOnes] of OEIS_SEQUENCES) {
    const formula = await formulaOf(ONE_CELL, mask, options);
    found.push({ mask, everyK, allOnes, rate: growthOf(formula)!.rate, key: formulaText(formula) });
  }
  // Equal rates are floats from different polynomials, and may differ in their last digits.
  return (known = found.sort((a, b) => Math.round(1e8 * (a.rate - b.rate))));
}

export async function familyOf(rule: Rule, options: CallOptions): Promise<Family> {
  const key = formulaText(await formulaOf(ONE_CELL, rule, options));
  return (await families(options)).find((family) => family.key === key)!;
}

export const outsideLink = (href: string, text: string) =>
  h('a', { href, target: '_blank', rel: 'noopener' }, text);

export const oeisLink = (id: string) => outsideLink(`https://oeis.org/${id}`, id);
