import { UsageError } from './io.ts';

export interface Arguments {
  files: string[];
  /** By the option as it is typed. A switch has the empty string. */
  options: Partial<Record<string, string>>;
}

export interface Syntax {
  /** The fewest and the most file names. */
  files: [number, number];
  valued?: string[];
  switches?: string[];
}

/** Unlike `util.parseArgs`, this takes `--window -3,-3,8,8`, whose value starts with a dash. */
export function parseArguments(words: string[], syntax: Syntax): Arguments {
  const { files, options }: Arguments = { files: [], options: {} };
  const rest = words.values();
  for (const word of rest) {
    if (word === '--') files.push(...rest);
    else if (word === '-' || !word.startsWith('-')) files.push(word);
    else {
      const [, name = word, attached] = /^(--[^=]+|-[^-])(?:=?(.+)|=)?$/s.exec(word) ?? [];
      if (syntax.valued?.includes(name)) {
        options[name] = attached ?? (word === name ? rest.next().value : '');
        if (!options[name]) throw new UsageError(`${name} needs a value.`);
      } else if (syntax.switches?.includes(word)) options[word] = '';
      else throw new UsageError(`${word} is not an option of this command. Try oddgrid --help.`);
    }
  }
  const [fewest, most] = syntax.files;
  if (files.length < fewest) throw new UsageError('A file name is missing. Try oddgrid --help.');
  if (files.length > most) throw new UsageError(`"${files[most]}" is one argument too many.`);
  return { files, options };
}
