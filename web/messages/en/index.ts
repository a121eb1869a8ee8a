import commandLine from './command.ts';
import diagrams from './diagrams.ts';
import embedDialog from './embed-dialog.ts';
import engineFaults from './engine.ts';
import explorer from './explorer.ts';
import exporting from './exporting.ts';
import captions from './figures.ts';
import formula from './formula.ts';
import gather from './gather.ts';
import judging from './judge.ts';
import kit from './kit.ts';
import libraryArguments from './library.ts';
import links from './links.ts';
import marks from './marks.ts';
import mines from './mines.ts';
import numbers from './numbers.ts';
import newPuzzles from './new-puzzles.ts';
import ownSeed from './own-seed.ts';
import pageFrame from './page.ts';
import puzzles from './puzzles.ts';
import readers from './readers.ts';
import setCommand from './set-command.ts';
import setPage from './set-page.ts';
import setPlayer from './set-player.ts';
import stress from './stress.ts';
import testView from './testing.ts';
import textExport from './text-export.ts';
import tutorialFrame from './tutorials.ts';
import viewer from './viewer.ts';

/** Errors and verdicts, which every product may give. */
export const engine = [engineFaults, readers, links] as const;
export const library = [libraryArguments] as const;
/** What a figure says, on screen or in a file. */
export const figures = [numbers, diagrams, marks] as const;
export const elements = [
  kit,
  explorer,
  viewer,
  mines,
  puzzles,
  newPuzzles,
  textExport,
  setPlayer,
] as const;
/** The rest is not in the embed. */
export const stills = [captions] as const;
export const page = [pageFrame, embedDialog, exporting, formula, ownSeed, setPage] as const;
export const gathering = [gather] as const;
export const judge = [judging] as const;
export const testing = [testView] as const;
export const command = [commandLine, stress, setCommand] as const;
/** What surrounds an article. It is said when the site is built. */
export const tutorials = [tutorialFrame] as const;
