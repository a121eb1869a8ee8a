import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { learn, translator } from '../../web/messages/index.ts';
import { ELEMENTS } from '../../web/messages/sections/elements.ts';
import { FIGURES } from '../../web/messages/sections/figures.ts';
import { brief, digitCount, elided } from '../../web/messages/numbers.ts';

learn(ELEMENTS);
learn(FIGURES);
const t = translator();

describe('numbers for reading', () => {
  it('groups digits without rounding them', () => {
    const said = [0n, 999n, -1000n, 9007199254740993n].map((value) => t(brief(value)));
    expect(said).toEqual(['0', '999', '−1,000', '9,007,199,254,740,993']);
  });

  it('keeps both ends of a long number, and says how long it is', () => {
    expect(t(elided(-(10n ** 30n) - 7n))).toBe('−1,000,000,…,000,007');
    expect(t(brief(10n ** 1000n + 42n))).toBe('10,000,000,…,000,042 (1,001 digits)');
  });

  it('gives the digits that printing in full would, also around powers of ten', () => {
    const near = fc
      .tuple(fc.bigInt(1n, 9999n), fc.bigInt(19n, 900n), fc.bigInt(-2n, 2n))
      .map(([head, exponent, offset]) => head * 10n ** exponent + offset);
    const agrees = fc.property(fc.oneof(near, fc.bigInt(1n << 64n, 1n << 3000n)), (value) => {
      const groups = value.toLocaleString('en').split(',');
      expect(t(elided(value))).toBe([...groups.slice(0, 3), '…', ...groups.slice(-2)].join(','));
      expect(digitCount(-value)).toBe(String(value).length);
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
  });

  it('prints only the ends of a long number', () => {
    const printing = vi.spyOn(globalThis, 'String');
    const said = brief(10n ** 180_000n - 1n);
    const printed = printing.mock.results.map(({ value }) => (value as string).length);
    printing.mockRestore();
    expect(t(said)).toBe('999,999,999,…,999,999 (180,000 digits)');
    expect(Math.max(...printed)).toBeLessThan(200);
  });
});
