import assert from 'node:assert/strict';
import { countAlive, countBlocks, countBlocksFlat } from '../../web/library/index.ts';
import { randomSeed } from './inputs.ts';
import { isolated } from './isolate.ts';
import { timed, warmUp } from './measure.ts';
import { duration, megabytes, ratio, type Table } from './table.ts';

const LENGTH = 2 ** 24;
const CALLS = { countBlocks, countBlocksFlat };

interface Cost {
  ms: number;
  bytes: number;
}

/** A view through the middle of a generation that lies along it, so that it holds every cell. */
export async function measure(name: string, shape: string): Promise<Cost> {
  const count = CALLS[name as keyof typeof CALLS];
  const [seed, k, zoom] = [randomSeed(50), 2 ** 29 - 77, 6];
  const along = (length: number) =>
    shape === 'tall'
      ? { x: 0, y: -length / 2, width: 1, height: length, zoom }
      : { x: -length / 2, y: 0, width: length, height: 1, zoom };
  const rule = shape === 'tall' ? '010/010/010' : '000/111/000';
  await warmUp(() => count(seed, k, along(4096), { rule }));
  const { value, ms } = await timed<(bigint | bigint[])[]>(() =>
    count(seed, k, along(LENGTH), { rule }),
  );
  const bytes = process.resourceUsage().maxRSS * 1024;
  const sum = (counts: (bigint | bigint[])[]): bigint =>
    counts.reduce<bigint>((total, part) => total + (Array.isArray(part) ? sum(part) : part), 0n);
  assert.equal(sum(value), await countAlive(seed, k, { rule }));
  return { ms, bytes };
}

/** A tall answer's rows, with nothing counted: the least that `countBlocks` could cost. */
export async function bareRows(): Promise<Cost> {
  const rowOf = (count: bigint) => [count];
  const { ms } = await timed(() => {
    const rows = new Array<bigint[]>(LENGTH);
    for (let y = 0; y < LENGTH; y++) rows[y] = rowOf(1n);
    return rows;
  });
  return { ms, bytes: process.resourceUsage().maxRSS * 1024 };
}

export default async function (): Promise<Table[]> {
  const spell = ({ ms, bytes }: Cost) => `${duration(ms)}, ${megabytes(bytes)}`;
  const rows = [];
  for (const name of Object.keys(CALLS)) {
    const wide = await isolated<Cost>(import.meta.url, 'measure', name, 'wide');
    const tall = await isolated<Cost>(import.meta.url, 'measure', name, 'tall');
    const ratios = [ratio(tall.ms / wide.ms), ratio(tall.bytes / wide.bytes)];
    rows.push([name, spell(wide), spell(tall), ...ratios]);
  }
  const bare = await isolated<Cost>(import.meta.url, 'bareRows');
  rows.push(['Making the arrays alone', '', spell(bare), '', '']);
  const columns = ['Call', '2^24 wide, 1 high', '1 wide, 2^24 high', 'Time', 'Memory'];
  return [{ title: "Thin views: the time, and the process's peak memory", columns, rows }];
}
