import enFigures from '../en/figures.ts';
import zhFigures from '../zh/figures.ts';

/** The captions of picture files. */
export const STILLS = {
  en: [enFigures],
  'zh-Hans': [zhFigures],
} as const;
