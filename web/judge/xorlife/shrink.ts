import { areaOf, sameCells } from '../../model/cells.ts';
import type { XorLifeCase } from '../case.ts';
import { times } from '../families.ts';
import { seededRandom } from '../random.ts';
import { bySpans, cleared, cutSides, offerEach, placesFor, type Search } from '../shrinking.ts';
import { anyK, HEAVY_KS, MAX_K, tinySeeds, xorLifeCase } from './suite.ts';

/** A mistake lives in K's bits, so this keeps its top bits, its low bits, or only its length. */
function simplerKs(k: bigint): bigint[] {
  const shifts = times(k.toString(2).length, BigInt);
  const related = shifts.flatMap((bits) => [
    k >> bits,
    k % (1n << bits),
    (1n << bits) - 1n,
    1n << bits,
  ]);
  return [...new Set([5n, 6n, ...related])]
    .filter((each) => each >= 1n && each < k)
    .sort((a, b) => (a < b ? -1 : 1));
}

async function lowerK(search: Search<XorLifeCase>): Promise<void> {
  const withK = (k: bigint) => ({ ...search.best, k });
  await offerEach(search, simplerKs(search.best.k).map(withK));
  for (let step = 1n << 29n; step > 0n; step >>= 1n) {
    if (search.best.k > step) await search.offer(withK(search.best.k - step));
  }
}

/** Makes the field smaller, then K, then the live cells fewer. */
export async function shrinkXorLife(search: Search<XorLifeCase>): Promise<void> {
  await cutSides(
    () => search.best.seed,
    (cut) => search.offer({ ...search.best, seed: cut(search.best.seed) }),
  );
  await lowerK(search);
  const area = areaOf(search.best.seed);
  await bySpans(
    () => area,
    placesFor(area),
    async (span) => {
      const seed = cleared(search.best.seed, span);
      return !sameCells(seed, search.best.seed) && search.offer({ ...search.best, seed });
    },
  );
}

/** Every seed of up to four cells, at the Ks that have failed and then at others. */
export function* tinyXorLife(failed: XorLifeCase[]): Generator<XorLifeCase> {
  const random = seededRandom(1);
  const seeds = tinySeeds();
  const ks = [...failed.map(({ k }) => k), ...HEAVY_KS, MAX_K, ...times(8, (index) => index + 1)];
  for (const k of ks) yield* seeds.map((seed) => xorLifeCase(seed, k));
  for (let round = 0; round < 8; round++)
    yield* seeds.map((seed) => xorLifeCase(seed, anyK(random)));
}
