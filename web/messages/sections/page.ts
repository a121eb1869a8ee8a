import enPage from '../en/page.ts';
import zhPage from '../zh/page.ts';

/** What the page says without loading more. */
export const PAGE = {
  en: [enPage],
  'zh-Hans': [zhPage],
} as const;
