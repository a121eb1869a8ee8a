import { choiceOf } from '../figures/request.ts';
import { gathered, linksIn } from '../links/gather.ts';
import { findLink } from '../links/index.ts';
import { message } from '../messages/index.ts';
import { EMPTY_SET, HELP } from '../model/set.ts';
import { decoded } from '../model/text.ts';
import { call, type Command } from './command.ts';
import { fs, print, readInput, UsageError } from './io.ts';
import { linkTo, pageAt } from './site.ts';

/** An argument is a link, or names a file of them. */
function linksAt(word: string): string[] {
  if (findLink(word) !== null && !fs.existsSync(word)) return linksIn(word);
  // A script's `"$(oddgrid link …)"` is empty when that command failed.
  if (!word.trim()) throw new UsageError(message('command.emptyLink'));
  const text = decoded(readInput(word));
  if (findLink(text) !== null) return linksIn(text);
  const name = word === '-' ? message('command.standardInput') : word;
  throw new UsageError(message('command.noLinks', { name }));
}

export const set: Command = {
  files: [0, Infinity],
  valued: ['--title', '--note', '--allow', '--site'],
  async run({ files, options }) {
    const page = pageAt(options['--site']);
    const allowed = choiceOf('--allow', options['--allow'], HELP);
    const links = (files.length ? files : ['-']).flatMap(linksAt);
    const { puzzles, firstSet = EMPTY_SET } = await gathered(call, links);
    const { '--title': title = firstSet.title, '--note': note = firstSet.note } = options;
    const help = allowed ?? firstSet.help;
    print(`${await linkTo(page, { title, note, help, puzzles, at: 0 })}\n`);
  },
};
