import { message, type Message } from '../messages/index.ts';
import { check } from './check.ts';
import type { Command } from './command.ts';
import { mines } from './mines.ts';
import { count, show } from './xorlife.ts';

interface Entry {
  /** The ways to call it, after its name. */
  usage: string[];
  summary: Message;
  load(): Command | Promise<Command>;
}

/** Scripts and judges start the first few thousands of times. The rest load only when called. */
export const COMMANDS: Record<string, Entry> = {
  count: {
    usage: ['[FILE] -k K|A..B [--rule R]'],
    summary: message('help.count'),
    load: () => count,
  },
  formula: {
    usage: ['[FILE] [--rule R]'],
    summary: message('help.formula'),
    load: async () => (await import('./formula.ts')).formula,
  },
  show: {
    usage: ['[FILE] -k K [--rule R] [--window=X,Y,W,H] [--format text|rle]'],
    summary: message('help.show'),
    load: () => show,
  },
  mines: {
    usage: ['[FILE] [--fewest]'],
    summary: message('help.mines'),
    load: () => mines,
  },
  check: {
    usage: ['INPUT OUTPUT [ANSWER [REPORT [-appes]]]', 'INPUT ANSWER FEEDBACK_FOLDER < OUTPUT'],
    summary: message('help.check'),
    load: () => check,
  },
  link: {
    usage: [
      '[FILE] [--output OUTPUT] [-k K] [--rule R] [--site URL]',
      '[FILE] [--mode MODE] [--title TEXT] [--note TEXT] [OPTIONS]',
    ],
    summary: message('help.link'),
    load: async () => (await import('./link.ts')).link,
  },
  set: {
    usage: ['[LINK|FILE...] [--title TEXT] [--note TEXT] [--allow HELP] [--site URL]'],
    summary: message('help.set'),
    load: async () => (await import('./set.ts')).set,
  },
  draw: {
    usage: ['[FILE|LINK] [-k K|A..B] [--rule R] [--size PIXELS] [--theme T] -o OUT'],
    summary: message('help.draw'),
    load: async () => (await import('./draw.ts')).draw,
  },
  site: {
    usage: ['FOLDER [--url URL]'],
    summary: message('help.writeSite'),
    load: async () => (await import('./write-site.ts')).writeSite,
  },
  stress: {
    usage: [
      'xorlife|mines [--save FILE] [--seed N] [--time-limit S] SOURCE',
      'xorlife|mines [OPTIONS] -- COMMAND [ARGUMENTS...]',
    ],
    summary: message('help.stress'),
    load: async () => (await import('./stress/stress.ts')).stress,
  },
  tests: {
    usage: ['xorlife|mines FOLDER|FILE.zip [--judge kattis|hydro|qduoj|luogu]'],
    summary: message('help.tests'),
    load: async () => (await import('./tests.ts')).tests,
  },
};
