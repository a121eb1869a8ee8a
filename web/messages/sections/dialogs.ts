import enEmbedDialog from '../en/embed-dialog.ts';
import enExporting from '../en/exporting.ts';
import enFormula from '../en/formula.ts';
import enOwnSeed from '../en/own-seed.ts';
import enSetPage from '../en/set-page.ts';
import zhEmbedDialog from '../zh/embed-dialog.ts';
import zhExporting from '../zh/exporting.ts';
import zhFormula from '../zh/formula.ts';
import zhOwnSeed from '../zh/own-seed.ts';
import zhSetPage from '../zh/set-page.ts';

/** What the page says in the parts that it loads later. */
export const DIALOGS = {
  en: [enEmbedDialog, enExporting, enFormula, enOwnSeed, enSetPage],
  'zh-Hans': [zhEmbedDialog, zhExporting, zhFormula, zhOwnSeed, zhSetPage],
} as const;
