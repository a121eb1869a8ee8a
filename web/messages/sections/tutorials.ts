import enTutorials from '../en/tutorials.ts';
import zhTutorials from '../zh/tutorials.ts';

/** What surrounds an article. It is said when the site is built. */
export const TUTORIALS = {
  en: [enTutorials],
  'zh-Hans': [zhTutorials],
} as const;
