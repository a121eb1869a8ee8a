import { describe, expect, it } from 'vitest';
import { families } from '../../web/app/formula/families.ts';
import { call } from '../../web/engine/client.ts';
import { formulaText } from '../../web/formula/spelling.ts';
import { formula } from '../../web/library/index.ts';
import { referenceCases } from '../support/reference.ts';

interface Entry {
  mask: string;
  oddRule: string;
  counts: string;
  allOnes: string;
  numerator: number[];
  denominator: number[];
}

describe.each(referenceCases<Entry>('odd-rule-formulas.json'))('$mask', (entry) => {
  const { mask, counts, allOnes } = entry;
  const published = {
    numerator: entry.numerator.map(BigInt),
    denominator: entry.denominator.map(BigInt),
  };

  it('has the published generating function', async () => {
    expect(await formula('o', { rule: mask })).toEqual(published);
  });

  it('is numbered as in the paper', async () => {
    const text = `OddRule ${entry.oddRule}`;
    expect(await call('readRule', { text })).toMatchObject({ mask, oddRule: text });
  });

  it('belongs to the family with its OEIS numbers', async () => {
    const family = (await families({})).find(({ key }) => key === formulaText(published));
    expect(family).toMatchObject({ everyK: counts, allOnes });
  });
});
