import enLibrary from '../en/library.ts';
import zhLibrary from '../zh/library.ts';

export const LIBRARY = {
  en: [enLibrary],
  'zh-Hans': [zhLibrary],
} as const;
