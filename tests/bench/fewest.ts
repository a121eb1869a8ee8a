import assert from 'node:assert/strict';
import { call } from '../../web/engine/client.ts';
import { checkMines, fewestFlips } from '../../web/library/index.ts';
import { hasReference, referenceCases } from '../support/reference.ts';
import { randomText, several } from './inputs.ts';
import { isolated } from './isolate.ts';
import { median, timed, warmUp } from './measure.ts';
import { duration, megabytes, type Table } from './table.ts';

const SIDE = 1000;
const DENSITIES = [0.1, 0.2, 0.3, 0.4, 0.5];

const grouped = (value: number) => value.toLocaleString('en-US');

const gapOf = ({ gap, flips }: { gap: number; flips: number }) =>
  gap === 0 ? '0' : `${grouped(gap)} (${((100 * gap) / flips).toFixed(2)}%)`;

async function solve(a: string | string[], b: string | string[]) {
  const { value, ms } = await timed(() => fewestFlips(a, b));
  assert.deepEqual(await checkMines(a, b, value.map), { ok: true });
  return { flips: value.flips, bound: value.lowerBound, gap: value.flips - value.lowerBound, ms };
}

type Solved = Awaited<ReturnType<typeof solve>>;

function warm() {
  const [a, b] = [randomText(40, 40, 0.1, 'X'), randomText(40, 40, 0.3, 'X')];
  return warmUp(() => fewestFlips(a, b));
}

async function summary(name: string, runs: Solved[]): Promise<string[]> {
  const times = runs.map(({ ms }) => ms);
  return [
    name,
    `${runs.filter(({ gap }) => gap === 0).length} of ${runs.length}`,
    grouped(median(runs.map(({ flips }) => flips))),
    grouped(Math.max(...runs.map(({ gap }) => gap))),
    duration(median(times)),
    duration(Math.max(...times)),
    megabytes(await call('heapBytes', { of: 'worker' })),
  ];
}

export async function equalDensity(size: string): Promise<string[]> {
  const [height, width] = size.split('×').map(Number) as [number, number];
  await warm();
  const runs = [];
  for (const density of DENSITIES.flatMap((each) => several(width < SIDE ? 100 : 20, () => each))) {
    const map = () => randomText(width, height, density, 'X');
    runs.push(await solve(map(), map()));
  }
  return summary(`${size}, equal density`, runs);
}

export async function knownMinima(): Promise<string[]> {
  const name = 'Boards with a known minimum';
  if (!hasReference) return [name, 'Skipped'];
  const cases = referenceCases<{ a: string[]; b: string[]; fewest: number }>('mines-fewest.json');
  await warm();
  const runs = [];
  for (const { a, b, fewest } of cases) {
    const run = await solve(a, b);
    assert(run.bound <= fewest && fewest <= run.flips, `${name}: the minimum is not between`);
    runs.push(run);
  }
  return summary(name, runs);
}

const regular = (isMine: (x: number, y: number) => boolean) => (side: number) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isMine(x, y) ? 'X' : '.')).join(''),
  ).join('\n');

const MAPS: Record<string, (side: number) => string> = {
  ...Object.fromEntries(
    [2, 10, 25, 30, 40, 50].map((percent) => [
      `${percent}%`,
      (side: number) => randomText(side, side, percent / 100, 'X'),
    ]),
  ),
  Empty: regular(() => false),
  Striped: regular((x) => x % 2 === 0),
  Chequered: regular((x, y) => (x + y) % 2 === 0),
  Lattice: regular((x, y) => x % 2 === 1 && y % 2 === 1),
};

const UNEQUAL = [
  ['50%', '2%'],
  ['25%', 'Chequered'],
  ['10%', '30%'],
  ['30%', '10%'],
  ['Empty', '30%'],
  ['30%', 'Empty'],
  ['Striped', '30%'],
  ['30%', 'Striped'],
  ['Striped', 'Empty'],
  ['Empty', 'Striped'],
];

export async function unequalDensity(a: string, b: string): Promise<string[]> {
  await warm();
  const { flips, bound, gap, ms } = await solve(MAPS[a]!(SIDE), MAPS[b]!(SIDE));
  const heap = megabytes(await call('heapBytes', { of: 'worker' }));
  return [a, b, grouped(flips), grouped(bound), gapOf({ gap, flips }), duration(ms), heap];
}

/** Every pair of unlike families at 30×30: the five with the widest gaps, and the slowest. */
export async function worstSmall(): Promise<string[][]> {
  await warm();
  const runs = [];
  for (const [a, makeA] of Object.entries(MAPS)) {
    for (const [b, makeB] of Object.entries(MAPS)) {
      if (a !== b) runs.push({ a, b, ...(await solve(makeA(30), makeB(30))) });
    }
  }
  const share = ({ gap, flips }: Solved) => gap / Math.max(1, flips);
  const widest = runs.toSorted((one, other) => share(other) - share(one)).slice(0, 5);
  const slowest = runs.toSorted((one, other) => other.ms - one.ms)[0]!;
  const proved = runs.filter(({ gap }) => gap === 0).length;
  return [
    ...[...new Set([...widest, slowest])].map((run) => [
      run.a,
      run.b,
      grouped(run.flips),
      grouped(run.bound),
      gapOf(run),
      duration(run.ms),
    ]),
    [`${proved} of ${runs.length} are proved`],
  ];
}

/** A wasm heap never shrinks, so each row needs a process. */
const row = (name: string, ...words: string[]) =>
  isolated<string[]>(import.meta.url, name, ...words);

export default async function (): Promise<Table[]> {
  const [many, single] = [[await row('knownMinima')], []] as [string[][], string[][]];
  for (const size of ['16×16', '16×30', '1000×1000']) many.push(await row('equalDensity', size));
  for (const pair of UNEQUAL) single.push(await row('unequalDensity', ...pair));
  return [
    {
      title: 'Fewest flips',
      columns: ['Pairs', 'Proved', 'Median flips', 'Widest gap', 'Median time', 'Slowest', 'Heap'],
      rows: many,
    },
    {
      title: 'Fewest flips, 1000×1000 of unequal density',
      columns: ['A', 'B', 'Flips', 'Bound', 'Gap', 'Time', 'Heap'],
      rows: single,
    },
    {
      title: 'Fewest flips, the worst unlike pairs at 30×30',
      columns: ['A', 'B', 'Flips', 'Bound', 'Gap', 'Time'],
      rows: await isolated<string[][]>(import.meta.url, 'worstSmall'),
    },
  ];
}
