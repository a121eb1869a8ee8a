import { pngFile, sizeIn, SIZES, svgFile } from '../figures/index.ts';
import { choicesIn, subjectOf } from '../figures/request.ts';
import { findLink } from '../links/index.ts';
import { message } from '../messages/index.ts';
import { call, type Command } from './command.ts';
import { fs, print, readInput, UsageError, writeFile } from './io.ts';
import { t } from './language.ts';

const textOf = (source = '-') =>
  findLink(source) !== null && !fs.existsSync(source) ? source : readInput(source);

export const draw: Command = {
  files: [0, 1],
  valued: ['-k', '--rule', '--size', '--theme', '--part', '--diagram', '--map', '-o'],
  async run({ files, options }) {
    const { '-o': path = '', '-k': k, '--rule': rule, '--size': pixels } = options;
    if (!/^-$|\.(svg|png)$/i.test(path)) throw new UsageError(message('command.badPictureName'));
    const size = pixels === undefined ? SIZES.usual : sizeIn(pixels);
    const choices = choicesIn(options, '--');
    const { state, lastK } = await subjectOf(call, textOf(files[0]), { k, rule, ...choices });
    const settings = { t, ask: call, size, lastK, ...choices };
    if (/\.png$/i.test(path)) return writeFile(path, await pngFile(state, settings));
    const svg = `${await svgFile(state, settings)}\n`;
    if (path === '-') print(svg);
    else writeFile(path, svg);
  },
};
