import enTesting from '../en/testing.ts';
import zhTesting from '../zh/testing.ts';

export const TESTING = {
  en: [enTesting],
  'zh-Hans': [zhTesting],
} as const;
