import enDiagrams from '../en/diagrams.ts';
import enMarks from '../en/marks.ts';
import enNumbers from '../en/numbers.ts';
import zhDiagrams from '../zh/diagrams.ts';
import zhMarks from '../zh/marks.ts';
import zhNumbers from '../zh/numbers.ts';

/** What a figure says, on screen or in a file. */
export const FIGURES = {
  en: [enDiagrams, enMarks, enNumbers],
  'zh-Hans': [zhDiagrams, zhMarks, zhNumbers],
} as const;
