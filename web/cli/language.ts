import { learn, translator } from '../messages/index.ts';
import { COMMAND } from '../messages/sections/command.ts';
import { FIGURES } from '../messages/sections/figures.ts';
import { JUDGE } from '../messages/sections/judge.ts';

learn(COMMAND);
learn(FIGURES);
learn(JUDGE);

/** Takes `--lang` out of the words, wherever it stands before `--`. */
function splitLanguage(all: string[]): { words: string[]; tag: string | undefined } {
  const words = [];
  let tag;
  const rest = all.values();
  for (const word of rest) {
    if (word === '--') words.push(word, ...rest);
    else if (word === '--lang') tag = rest.next().value ?? '';
    else if (word.startsWith('--lang=')) tag = word.slice('--lang='.length);
    else words.push(word);
  }
  return { words, tag };
}

export const commandLine = splitLanguage(process.argv.slice(2));

/** The system's locale is not asked: scripts that read the command must not depend on it. */
export const t = translator(commandLine.tag ?? process.env.ODDGRID_LANG);
