import assert from 'node:assert/strict';
import { countAlive, countBlocks } from '../../web/library/index.ts';
import { randomDigits, randomSeed, several } from './inputs.ts';
import { assertAgree, medianTime, timed, timeEach, warmUp, type Timed } from './measure.ts';
import { gollyPeer, nativePeer } from './peers.ts';
import { duration, ratio, square, type Table } from './table.ts';

/** K as the tables spell it, which the library reads too, and its value. */
type K = [string, bigint];

const CONTEST_K: K = ['987654321', 987654321n];
const ALL_ONES: K = ['2^30-1', 2n ** 30n - 1n];
const THOUSAND_DIGITS: K = ['3^2095', 3n ** 2095n];

async function countFresh(side: number, k: bigint | string) {
  const spare = randomSeed(side);
  await warmUp(() => countAlive(spare, k));
  const seeds = several(side > 1000 ? 7 : 31, () => randomSeed(side));
  return { seeds, runs: await timeEach(seeds, (seed) => countAlive(seed, k)) };
}

async function race(
  side: number,
  [spelling, k]: K,
  peer: (seed: string, k: bigint) => Timed<bigint>,
  rounds: number,
) {
  const { seeds, runs } = await countFresh(side, String(k));
  const peerRuns = seeds.slice(0, rounds).map((seed) => peer(seed, k));
  assertAgree(runs, peerRuns, `${square(side)} at K = ${spelling}`);
  const [ours, theirs] = [medianTime(runs), medianTime(peerRuns)];
  return [square(side), spelling, duration(ours), duration(theirs), ratio(theirs / ours)];
}

async function againstRecursion(): Promise<Table> {
  const program = nativePeer('halving');
  const peer = (seed: string, k: bigint) => {
    const { value, ms } = program(`${k}\n${seed}`);
    return { value: BigInt(value), ms };
  };
  const rows = [];
  for (const side of [50, 256, 1000, 4096]) {
    for (const k of [CONTEST_K, ALL_ONES])
      rows.push(await race(side, k, peer, side > 1000 ? 5 : 9));
  }
  const columns = ['Seed', 'K', 'Oddgrid', 'Native recursion', 'Speed-up'];
  return { title: 'Against the contest recursion', columns, rows };
}

async function againstGolly(): Promise<Table> {
  const peer = gollyPeer();
  const title = 'Against Golly';
  if (!peer) return { title, columns: ['Skipped'], rows: [['bgolly is not installed']] };
  const rows = [
    await race(50, CONTEST_K, peer, 5),
    await race(256, CONTEST_K, peer, 1),
    await race(50, THOUSAND_DIGITS, peer, 3),
  ];
  return { title, columns: ['Seed', 'K', 'Oddgrid', 'bgolly', 'Speed-up'], rows };
}

async function longK(): Promise<Table> {
  const side = 4096;
  const ks = {
    '2^30-1': String(ALL_ONES[1]),
    '100,000 random digits': randomDigits(100_000),
    '2^332192-1, in 100,000 digits': String(2n ** 332192n - 1n),
  };
  const rows = [];
  let shortest: number | undefined;
  for (const [name, k] of Object.entries(ks)) {
    const { seeds, runs } = await countFresh(side, k);
    // No peer gets this far. The four quadrants are carried apart from the count, and must add up.
    const quadrants = await countBlocks(seeds[0]!, k, {
      x: -1,
      y: -1,
      width: 2,
      height: 2,
      zoom: 1e6,
    });
    assert(quadrants.flat().reduce((sum, block) => sum + block) === runs[0]!.value, name);
    const ms = medianTime(runs);
    shortest ??= ms;
    rows.push([square(side), name, duration(ms), ratio(ms / shortest)]);
  }
  return { title: 'Very long K', columns: ['Seed', 'K', 'Oddgrid', 'Against the first row'], rows };
}

async function floor(firstCall: number): Promise<Table> {
  const { seeds, runs } = await countFresh(1000, CONTEST_K[0]);
  const slowest = await countFresh(1000, String(ALL_ONES[1]));
  const target = Buffer.alloc(seeds[0]!.length, 1);
  const copies = await timeEach(
    seeds.map((seed) => Buffer.from(seed)),
    (bytes) => target.set(bytes),
  );
  const times = {
    'A plain copy of the input bytes': medianTime(copies),
    'Text to count': medianTime(runs),
    'Text to count at K = 2^30-1, the slowest kind': medianTime(slowest.runs),
    'Text to count, first call in a process': firstCall,
  };
  const rows = Object.entries(times).map(([name, ms]) => [
    name,
    duration(ms),
    ratio(ms / medianTime(copies)),
  ]);
  return { title: 'Beside a copy', columns: ['1000×1000, K = 987654321', 'Time', 'Copies'], rows };
}

async function costOfCell(): Promise<Table> {
  const rows = [];
  for (const [spelling, k] of [['0', 0n] as K, CONTEST_K, ALL_ONES]) {
    const cost = async (side: number) =>
      (medianTime((await countFresh(side, k)).runs) * 1e6) / side ** 2;
    const [small, large] = [await cost(1000), await cost(3163)];
    rows.push([spelling, `${small.toFixed(2)} ns`, `${large.toFixed(2)} ns`, ratio(large / small)]);
  }
  return { title: 'The cost of a cell', columns: ['K', square(1000), square(3163), 'Ratio'], rows };
}

export default async function (): Promise<Table[]> {
  const seed = randomSeed(1000);
  const first = await timed(() => countAlive(seed, CONTEST_K[0]));
  return [
    await againstRecursion(),
    await againstGolly(),
    await longK(),
    await floor(first.ms),
    await costOfCell(),
  ];
}
