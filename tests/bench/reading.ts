import assert from 'node:assert/strict';
import { call } from '../../web/engine/client.ts';
import { parted, randomMap, randomSeed, several } from './inputs.ts';
import { median, timed, warmUp } from './measure.ts';
import { duration, ratio, square, type Table } from './table.ts';

const SIDE = 1000;

const asDigits = (rows: string) => rows.replaceAll('o', '1').replaceAll('.', '0');
const twoMaps = () => `${randomMap(SIDE)}\n${randomMap(SIDE)}\n`;

const readSeed = (text: Uint8Array) => call('readPattern', { text });
const readMaps = (input: Uint8Array) => call('readMines', { input });

interface Work {
  name: string;
  head: string;
  make: () => string;
  respell: (rows: string) => string;
  read: (text: Uint8Array) => Promise<unknown>;
}

const seed = { head: '', make: () => randomSeed(SIDE), respell: parted, read: readSeed };
const maps = { head: `${SIDE} ${SIDE}\n`, make: twoMaps, respell: parted, read: readMaps };
const WORKS: Work[] = [
  { ...seed, name: 'Seed' },
  { ...seed, name: 'Seed of 0 and 1', respell: (rows) => parted(asDigits(rows), ' ') },
  { ...seed, name: 'Seed under a line `n m K`', head: `${SIDE} ${SIDE} 5\n` },
  { ...maps, name: 'Contest input' },
  { ...maps, name: 'Contest input under a label', head: `Input\n${maps.head}` },
];

async function cleanRows(): Promise<Table> {
  const rows = [];
  for (const { name, head, make, respell, read } of WORKS) {
    const bytes = (cells: string) => new TextEncoder().encode(head + cells);
    const pairs = several(15, make).map((cells) => [bytes(cells), bytes(respell(cells))] as const);
    await warmUp(() => Promise.all(pairs[0]!.map(read)));
    const plainTimes = [];
    const partedTimes = [];
    for (const texts of pairs) {
      const plain = await timed(() => read(texts[0]));
      const spaced = await timed(() => read(texts[1]));
      assert.deepEqual(spaced.value, plain.value, `${name}: the readings differ`);
      plainTimes.push(plain.ms);
      partedTimes.push(spaced.ms);
    }
    const [plain, spaced] = [median(plainTimes), median(partedTimes)];
    rows.push([name, duration(plain), duration(spaced), ratio(spaced / plain)]);
  }
  const columns = [square(SIDE), 'Plain rows', 'Separated by spaces', 'Ratio'];
  return { title: 'Reading', columns, rows };
}

/** A head, and a piece that is repeated up to the one character that every form refuses. */
const REFUSED = [
  ['Rows of uneven gaps', '', `${'1 , '.repeat(2000)}0\n`],
  ['A list', '[', `[${'0 , '.repeat(2000)}0],\n`],
  ['Short lines', '', '.X.\n'],
  ['Titles', '', 'A long title, which says nothing of any cells\n'],
] as const;

async function lateRefusals(): Promise<Table> {
  const rows = [];
  for (const [name, head, piece] of REFUSED) {
    const refuse = async (mebibytes: number) => {
      const body = piece.repeat((mebibytes << 20) / piece.length);
      const text = new TextEncoder().encode(`${head}${body}?`);
      const both = () =>
        Promise.all([assert.rejects(readSeed(text)), assert.rejects(readMaps(text))]);
      return (await timed(both)).ms;
    };
    await refuse(1);
    const [small, large] = [await refuse(1), await refuse(8)];
    rows.push([name, duration(small), duration(large), ratio(large / small)]);
  }
  return { title: 'Refusing', columns: ['Text', '1 MiB', '8 MiB', 'Ratio'], rows };
}

export default async function (): Promise<Table[]> {
  return [await cleanRows(), await lateRefusals()];
}
