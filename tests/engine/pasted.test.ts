import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { cellsFrom } from '../../web/model/cells.ts';

it.each([
  [{ pattern: 'oo\nｏ？' }, 'Line 2, column 2: “？” is not a cell. Write o for a live cell and'],
  [{ pattern: `${'o\n'.repeat(1200)}?` }, 'Line 1201, column 1: “?”'],
  [
    { pattern: '1 2\noo\no.' },
    'Line 3, column 1: This row is extra: the size calls for 1 row, but',
  ],
  [
    { pattern: '010\n111\n1000' },
    /“1000” has two readings\. If it is a row of cells, .*\. If it is K, /,
  ],
  [{ pattern: '5000o!' }, 'This goes past the limit of 4096×4096 cells.'],
  [{ k: '12a' }, 'Column 3: “a” does not belong in a whole number.'],
  [{ k: '9^9^9' }, /^“9\^9\^9” goes past the limit of 100,000 digits\.$/],
  [{ rule: '1+x+x^2' }, /^The rule “1\+x\+x\^2” reads a cell two or more away\./],
  [{ rule: '1+x+x^3' }, /^The rule “1\+x\+x\^3” is wider than 3×3\./],
  [{ rule: '345/3/6' }, /^The rule “345\/3\/6” has more than two states\./],
])('puts the refusal of case %# into words', async (change, sentence) => {
  await expect(call('count', { pattern: 'o', k: '1', ...change })).rejects.toThrow(sentence);
});

describe.each(['text', 'rle'] as const)('%s written with K', (format) => {
  it.each([
    ['with dead margins', (x: number, y: number) => x === 1 && y < 2],
    ['with no live cell', () => false],
  ])('reads back whole, %s', async (_, isLive) => {
    const cells = cellsFrom(4, 3, isLive);
    for (const position of [
      { x: 0n, y: 0n },
      { x: -(10n ** 30n), y: 7n },
    ]) {
      const rest = { cells, rule: '011/100/010', k: 10n ** 40n + 1n };
      const text = await call('writePattern', { ...rest, ...position, format });
      expect(await call('readPattern', { text })).toMatchObject({ ...rest, position, title: '' });
    }
  });
});
