import enExplorer from '../en/explorer.ts';
import enKit from '../en/kit.ts';
import enMines from '../en/mines.ts';
import enNewPuzzles from '../en/new-puzzles.ts';
import enPuzzles from '../en/puzzles.ts';
import enSetPlayer from '../en/set-player.ts';
import enTextExport from '../en/text-export.ts';
import enViewer from '../en/viewer.ts';
import zhExplorer from '../zh/explorer.ts';
import zhKit from '../zh/kit.ts';
import zhMines from '../zh/mines.ts';
import zhNewPuzzles from '../zh/new-puzzles.ts';
import zhPuzzles from '../zh/puzzles.ts';
import zhSetPlayer from '../zh/set-player.ts';
import zhTextExport from '../zh/text-export.ts';
import zhViewer from '../zh/viewer.ts';

export const ELEMENTS = {
  en: [enExplorer, enKit, enMines, enNewPuzzles, enPuzzles, enSetPlayer, enTextExport, enViewer],
  'zh-Hans': [
    zhExplorer,
    zhKit,
    zhMines,
    zhNewPuzzles,
    zhPuzzles,
    zhSetPlayer,
    zhTextExport,
    zhViewer,
  ],
} as const;
