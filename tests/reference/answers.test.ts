import { describe, expect, it } from 'vitest';
import { countAlive } from '../../web/library/index.ts';
import {
  expectCount,
  expectMinimum,
  type KnownCount,
  type KnownMinimum,
} from '../answers/checks.ts';
import { referenceCases } from '../support/reference.ts';

describe.each(['xorlife-topcoder.json', 'golly-counts.json'])('%s', (file) => {
  it.each(referenceCases<KnownCount>(file))('case %#', expectCount);
});

it.each(referenceCases<{ id: string; rule: string; terms: string[] }>('oeis-odd-rules.json'))(
  'gives the terms of $id',
  async ({ rule, terms }) => {
    const counts = await Promise.all(terms.map((_, k) => countAlive('o', k, { rule })));
    expect(counts.map(String)).toEqual(terms);
  },
);

it.each(referenceCases<KnownMinimum>('mines-fewest.json'))('board %#', expectMinimum);
