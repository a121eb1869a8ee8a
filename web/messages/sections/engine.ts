import enEngine from '../en/engine.ts';
import enLinks from '../en/links.ts';
import enReaders from '../en/readers.ts';
import zhEngine from '../zh/engine.ts';
import zhLinks from '../zh/links.ts';
import zhReaders from '../zh/readers.ts';

/** Errors and verdicts, which every product may give. */
export const ENGINE = {
  en: [enEngine, enLinks, enReaders],
  'zh-Hans': [zhEngine, zhLinks, zhReaders],
} as const;
