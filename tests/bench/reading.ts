import assert from 'node:assert/strict';
import { call } from '../../web/engine/client.ts';
import { countAlive } from '../../web/library/index.ts';
import { asRle, parted, randomSeed, several } from './inputs.ts';
import { assertAgree, medianTime, timed, timeEach, warmUp } from './measure.ts';
import { duration, ratio, square, type Table } from './table.ts';

const readSeed = (text: Uint8Array) => call('readPattern', { text });
const readMaps = (input: Uint8Array) => call('readMines', { input });

const asGolly = (rows: string) =>
  asRle(rows).replace(/\n(.*)/s, (_, runs: string) =>
    runs.replaceAll('\n', '').replace(/.{1,68}[bo$!]/g, '\n$&'),
  );

const FORMS: [name: string, side: number, spell: (rows: string) => string][] = [
  ['Under a line `n m K`', 1000, (rows) => `1000 1000 5\n${rows}`],
  ['Under a title', 1000, (rows) => `A seed\n${rows}`],
  ['Cells with spaces', 2000, parted],
  ['RLE, a row to a line', 4096, asRle],
  ['RLE in lines of 70, as Golly writes it', 4096, asGolly],
];

/** Counts at K = 0, where nearly all the time goes into reading. */
async function againstPlainRows(): Promise<Table> {
  const count = (text: string) => countAlive(text, 0);
  const rows = [];
  for (const [name, side, spell] of FORMS) {
    const seeds = several(side > 1000 ? 5 : 31, () => randomSeed(side));
    // A round trip through bytes leaves one flat string, as a file or a paste would.
    const texts = seeds.map((seed) => Buffer.from(spell(seed)).toString());
    await warmUp(() => Promise.all([count(seeds[0]!), count(texts[0]!)]));
    const [plain, spelled] = [await timeEach(seeds, count), await timeEach(texts, count)];
    assertAgree(spelled, plain, name);
    const [ms, plainMs] = [medianTime(spelled), medianTime(plain)];
    rows.push([name, square(side), duration(ms), duration(plainMs), ratio(ms / plainMs)]);
  }
  return { title: 'Reading', columns: ['Form', 'Seed', 'Time', 'Plain rows', 'Ratio'], rows };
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
  return [await againstPlainRows(), await lateRefusals()];
}
