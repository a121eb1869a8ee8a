import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { firstTerms, formulaFrom, recurrenceOf } from '../../web/formula/formula.ts';
import { growthOf } from '../../web/formula/growth.ts';
import { commonDivisor, productAt, trimmed } from '../../web/formula/polynomial.ts';
import { formulaText, recurrenceText } from '../../web/formula/spelling.ts';
import { countAlive, countEach, formula } from '../../web/library/index.ts';
import { maskOf, noise, runs } from '../support/arbitrary.ts';
import { simulate } from '../support/naive.ts';

const whole = (...values: number[]) => values.map(BigInt);
const ones = (n: number) => 2n ** BigInt(n) - 1n;
const times = (a: bigint[], b: bigint[]) =>
  trimmed([...a, ...b].map((_, power) => productAt(a, b, power)));

/** Euclid's algorithm modulo a prime, which can only overstate a common divisor. */
function areCoprime(first: bigint[], second: bigint[]): boolean {
  const prime = 2n ** 61n - 1n;
  let [a, b] = [first, second].map((p) => trimmed(p.map((c) => c % prime))) as [bigint[], bigint[]];
  while (b.length > 0) {
    const [shift, top, lead] = [a.length - b.length, a.at(-1)!, b.at(-1)!];
    if (shift < 0) [a, b] = [b, a];
    else a = trimmed(a.map((c, i) => (c * lead - top * (b[i - shift] ?? 0n)) % prime));
  }
  return a.length === 1;
}

describe('formula', () => {
  it('is in lowest terms, and gives near and far counts, under every rule', async () => {
    for (let bits = 1; bits < 512; bits++) {
      const rule = maskOf(bits);
      const seed = noise(3 + (bits % 11), 3 + (bits % 7), bits);
      const found = await formula(seed, { rule });
      expect(found.denominator[0], rule).toBe(1n);
      expect(areCoprime(found.numerator, found.denominator), rule).toBe(true);
      const terms = firstTerms(found, 151);
      const simulated = [0, 1, 3, 7].map((k) => BigInt(simulate(seed, rule, k).length));
      expect(terms.slice(0, 4), rule).toEqual(simulated);
      // The count steps through 45 ones, and jumps over 150.
      const far = [5, 6, 45, 150];
      const counts = await countEach(seed, far.map(ones), { rule });
      expect(counts, rule).toEqual(far.map((n) => terms[n]));
      const { rate } = growthOf(found)!;
      const measured = (Number(terms[150]) / Number(terms[90])) ** (1 / 60);
      expect(rate / measured, rule).toBeCloseTo(1, 1);
    }
  });

  it.each([
    [300, 200, '111/011/101'],
    [1, 1100, 'xorlife'],
    [700, 3, '101/111/111'],
  ])('gives every early count of a %d×%d seed', async (width, height, rule) => {
    const seed = noise(width, height, 1);
    const counts = await countEach(seed, [...Array(50).keys()].map(ones), { rule });
    expect(firstTerms(await formula(seed, { rule }), 50)).toEqual(counts);
  });

  it('is zero for an empty seed', async () => {
    const empty = await formula('../..');
    expect(empty).toEqual({ numerator: [], denominator: [1n] });
    expect([formulaText(empty), recurrenceText(recurrenceOf(empty))]).toEqual(['0', 'a(n) = 0']);
    expect(growthOf(empty)).toBeNull();
  });

  it("takes the text's rule unless one is given, and ignores its K", async () => {
    const text = 'x = 1, y = 1, rule = B1357/S1357\no!';
    expect(await formula(text)).toEqual(await formula('o', { rule: '111/101/111' }));
    expect(await formula(text, { rule: 'xorlife' })).toEqual(await formula('{"o"}\n7'));
    const life = formula('x = 1, y = 1, rule = B3/S23\no!');
    await expect(life).rejects.toMatchObject({ code: 'not-odd-rule' });
  });
});

describe('what a formula says', () => {
  it('cancels any planted factor', () => {
    const tails = fc.array(fc.bigInt(-3n, 3n), { maxLength: 6 }).map((t) => trimmed([1n, ...t]));
    fc.assert(
      fc.property(tails, tails, tails, (a, b, factor) => {
        fc.pre(areCoprime(a, b));
        expect(commonDivisor(times(a, factor), times(b, times(factor, [0n, 6n])))).toEqual(factor);
      }),
      runs(300),
    );
  });

  it('starts the shortest recurrence as early as it holds', () => {
    const found = formulaFrom({ terms: whole(7, 1, 2, 4, 8), coefficients: whole(3, -2, 0) });
    expect(formulaText(found)).toBe('(7 - 13*x)/(1 - 2*x)');
    expect(recurrenceOf(found)).toEqual({ terms: whole(7, 1), coefficients: whole(2) });
  });

  it('finds the growth of a repeated, a whole and an irrational root', async () => {
    const rateOf = (...denominator: number[]) =>
      growthOf({ numerator: [1n], denominator: whole(...denominator) });
    expect(rateOf(1, -6, 12, -8)).toEqual({ rate: 2, dimension: 1 });
    expect(rateOf(1, -1)).toEqual({ rate: 1, dimension: 0 });
    expect(rateOf(1, 0, -16)).toEqual({ rate: 4, dimension: 2 });
    expect(growthOf(await formula('o'))!.rate).toBeCloseTo((3 + Math.sqrt(17)) / 2, 12);
  });
});

describe('countEach', () => {
  it('takes any iterable of any spellings', async () => {
    const ks = [3, '2^64-1', 0n, 3, 67];
    const alone = await Promise.all(ks.map((k) => countAlive('oo/o.', k)));
    expect(await countEach('oo/o.', ks)).toEqual(alone);
    expect(await countEach(['o'], Array(4).keys())).toEqual(whole(1, 5, 5, 17));
    expect(await countEach('o', [])).toEqual([]);
  });

  it.each([
    ['123', /list/],
    [5, /list/],
    [[1, 2.5], /index 1/],
    [[1, -1], /index 1.*negative/],
    [['1', 2, 'two'], /index 2.*whole number/],
  ])('refuses %j', async (ks, cause) => {
    const counting = countEach('o', ks as number[]);
    await expect(counting).rejects.toThrow(cause);
    await expect(counting).rejects.toMatchObject({ code: 'bad-k' });
  });

  it('refuses an endless list', async () => {
    function* endless() {
      for (;;) yield 1n;
    }
    await expect(countEach('o', endless())).rejects.toMatchObject({ code: 'limit' });
  });
});
