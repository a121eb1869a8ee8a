import { message } from '../messages/index.ts';
import type { Extent } from '../model/plane.ts';
import { XORLIFE } from '../model/rule.ts';
import { call, type Command } from './command.ts';
import { print, readInput, UsageError } from './io.ts';

export async function readWindow(text: string): Promise<Extent> {
  const parts = text.split(',').map((part) => part.trim());
  const [x = '', y = '', width = '', height = ''] = parts;
  if (parts.length !== 4 || ![width, height].every((side) => /^0*[1-9]\d*$/.test(side))) {
    throw new UsageError(message('command.badWindow'));
  }
  return {
    x: await call('readWhole', { text: x, as: 'coordinate' }),
    y: await call('readWhole', { text: y, as: 'coordinate' }),
    width: BigInt(width),
    height: BigInt(height),
  };
}

export const count: Command = {
  files: [0, 1],
  valued: ['-k', '--rule'],
  async run({ files, options: { '-k': k, '--rule': rule } }) {
    if (k?.includes('..')) {
      return (await import('./count-range.ts')).countRange(k, files[0], rule);
    }
    print(`${await call('count', { pattern: readInput(files[0]), k, rule })}\n`);
  },
};

export const show: Command = {
  files: [0, 1],
  valued: ['-k', '--rule', '--window', '--format'],
  async run(given) {
    const { '--format': format = 'text', '--window': rectangle } = given.options;
    if (format !== 'text' && format !== 'rle') throw new UsageError(message('command.badFormat'));
    const extent = rectangle === undefined ? undefined : await readWindow(rectangle);
    const window = extent && {
      ...extent,
      width: Number(extent.width),
      height: Number(extent.height),
    };
    const pattern = readInput(given.files[0]);
    const { '-k': k, '--rule': rule } = given.options;
    const { cells, x, y } = await call('window', { pattern, k, rule, window });
    const { position, rule: ownRule } = await call('readPattern', { text: pattern });
    const placed = { cells, x: position.x + x, y: position.y + y };
    print(await call('writePattern', { ...placed, format, rule: rule ?? ownRule ?? XORLIFE }));
  },
};
