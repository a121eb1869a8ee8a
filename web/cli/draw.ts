import { FILES, sizeIn, SIZES } from '../figures/index.ts';
import { choicesIn, subjectOf } from '../figures/request.ts';
import { findLink } from '../links/index.ts';
import { message } from '../messages/index.ts';
import { call, type Command } from './command.ts';
import { fs, print, readInput, UsageError, writeFile } from './io.ts';
import { t } from './language.ts';
import { readWindow } from './xorlife.ts';

const textOf = (source = '-') =>
  findLink(source) !== null && !fs.existsSync(source) ? source : readInput(source);

export const draw: Command = {
  files: [0, 1],
  valued: [
    '-k',
    '--rule',
    '--size',
    '--theme',
    '--part',
    '--diagram',
    '--map',
    '--window',
    '--marks',
    '-o',
  ],
  async run({ files, options }) {
    const { '-o': path = '', '-k': k, '--rule': rule, '--size': pixels } = options;
    const { '--window': rectangle, '--marks': marks } = options;
    const format = path === '-' ? 'svg' : /\.(svg|png|gif)$/i.exec(path)?.[1]!.toLowerCase();
    if (!format) throw new UsageError(message('command.badPictureName'));
    const size = pixels === undefined ? SIZES.usual : sizeIn(pixels);
    const window = rectangle === undefined ? undefined : await readWindow(rectangle);
    const choices = choicesIn(options, '--');
    const { state, lastK } = await subjectOf(call, textOf(files[0]), { k, rule, ...choices });
    const settings = { t, ask: call, size, lastK, window, marks, ...choices };
    const file = await FILES[format as keyof typeof FILES](state, settings);
    if (typeof file !== 'string') writeFile(path, file);
    else if (path === '-') print(`${file}\n`);
    else writeFile(path, `${file}\n`);
  },
};
