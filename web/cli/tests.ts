import { dirname, join } from 'node:path';
import { judgeNamed, JUDGES } from '../judge/packages/index.ts';
import { materialOf, type Package } from '../judge/packages/material.ts';
import { plainPackage } from '../judge/packages/plain.ts';
import { zipOf } from '../judge/packages/zip.ts';
import { message } from '../messages/index.ts';
import { call, type Command } from './command.ts';
import { fs, remark, UsageError, writeFile, writing } from './io.ts';
import { t } from './language.ts';
import { puzzleNamed } from './puzzle.ts';

const differs = (path: string, bytes: Buffer) =>
  fs.existsSync(path) && !(fs.statSync(path).isFile() && bytes.equals(fs.readFileSync(path)));

const isZip = (place: string) => /\.zip$/i.test(place);

/** The files to write: one zip, or all of them in a folder. */
async function filesAt(place: string, files: Package): Promise<[path: string, bytes: Buffer][]> {
  if (isZip(place)) return [[place, Buffer.from(await (await zipOf(files)).arrayBuffer())]];
  return [...files].map(([name, text]) => [join(place, name), Buffer.from(text)]);
}

export const tests: Command = {
  files: [0, 2],
  valued: ['--judge'],
  async run({ files: [name, folder], options: { '--judge': judgeName } }) {
    const puzzle = puzzleNamed(name);
    if (!folder) throw new UsageError(message('stress.whichFolder'));
    const judge = judgeName ? judgeNamed(judgeName) : undefined;
    if (judgeName && !judge)
      throw new UsageError(message('stress.badJudge', { names: Object.keys(JUDGES).join(', ') }));
    const material = await materialOf(call, t, puzzle);
    const files = await filesAt(folder, judge ? judge.pack(material) : plainPackage(material));
    // A coach's own README.md or 01.in may be there.
    for (const [path, bytes] of files) {
      if (differs(path, bytes)) throw new UsageError(message('stress.wouldReplace', { path }));
    }
    for (const [path, bytes] of files) {
      writing(folder, () => fs.mkdirSync(dirname(path), { recursive: true }));
      writeFile(path, bytes);
    }
    const count = material.tests.length;
    remark(
      judge
        ? t('stress.wrotePackage', { count, folder, use: judge.use })
        : t('stress.wroteTests', { count, folder }),
    );
    if (judge && !isZip(folder)) remark(t('stress.zipIt'));
  },
};
