import { areaOf, countFlips, flipsBetween, sameCells, type Cells } from '../../model/cells.ts';
import { allowanceOf } from '../../model/mines.ts';
import type { MinesCase } from '../case.ts';
import { empty, withPopulation } from '../grids.ts';
import { seededRandom } from '../random.ts';
import { bySpans, cleared, cutSides, offerEach, placesFor, type Search } from '../shrinking.ts';
import { everyPair, minesCase, topRows } from './suite.ts';

/** How many more cells the maps differ in than the allowance. Most mistakes depend on it. */
const excessOf = ({ a, b }: MinesCase) => countFlips(a, b) - allowanceOf(a);

/** The cut maps as they are, and then with the excess that they had before the cut. */
function* afterCut(before: MinesCase, cut: (cells: Cells) => Cells): Generator<MinesCase> {
  const [a, b] = [cut(before.a), cut(before.b)];
  yield minesCase(a, b);
  const wanted = allowanceOf(a) + excessOf(before);
  if (wanted < 0 || wanted > areaOf(a)) return;
  const mended = flipsBetween(a, withPopulation(flipsBetween(a, b), wanted, seededRandom(1)));
  if (!sameCells(mended, b)) yield minesCase(a, mended);
}

/** The plainest maps that are as far apart: A has no mines, and B's come first. */
async function gather(search: Search<MinesCase>): Promise<void> {
  const { a, b } = search.best;
  const plain = minesCase(empty(a), topRows(a, countFlips(a, b)));
  if (!sameCells(plain.a, a) || !sameCells(plain.b, b)) await search.offer(plain);
}

/** Makes the maps plainer and smaller, then A's mines fewer, then B's. */
export async function shrinkMines(search: Search<MinesCase>): Promise<void> {
  await gather(search);
  await cutSides(
    () => search.best.a,
    (cut) => offerEach(search, afterCut(search.best, cut)),
  );
  const area = areaOf(search.best.a);
  await bySpans(
    () => area,
    placesFor(area),
    async (span) => {
      const { a, b } = search.best;
      const [plainA, plainB] = [cleared(a, span), cleared(b, span)];
      const keepingDifferences = minesCase(plainA, flipsBetween(plainA, flipsBetween(a, b)));
      return offerEach(search, [
        ...(sameCells(plainA, a) ? [] : [minesCase(plainA, b), keepingDifferences]),
        ...(sameCells(plainB, b) ? [] : [minesCase(a, plainB)]),
      ]);
    },
  );
}

/** Every pair of up to four cells. Those of four, which the first pass only samples, come first. */
export const tinyMines = (): MinesCase[] => [
  ...seededRandom(1).shuffled(everyPair(4)),
  ...[1, 2, 3].flatMap(everyPair),
];
