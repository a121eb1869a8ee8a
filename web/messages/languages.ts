import * as en from './en/index.ts';
import * as zh from './zh/index.ts';

// Each section of the catalogue, in every language. They are named one by one so that a bundler
// can leave out those that a product never says.

export const ENGINE = { en: en.engine, 'zh-Hans': zh.engine };
export const LIBRARY = { en: en.library, 'zh-Hans': zh.library };
export const FIGURES = { en: en.figures, 'zh-Hans': zh.figures };
export const ELEMENTS = { en: en.elements, 'zh-Hans': zh.elements };
export const STILLS = { en: en.stills, 'zh-Hans': zh.stills };
export const PAGE = { en: en.page, 'zh-Hans': zh.page };
export const GATHERING = { en: en.gathering, 'zh-Hans': zh.gathering };
export const JUDGE = { en: en.judge, 'zh-Hans': zh.judge };
export const TESTING = { en: en.testing, 'zh-Hans': zh.testing };
export const COMMAND = { en: en.command, 'zh-Hans': zh.command };
export const TUTORIALS = { en: en.tutorials, 'zh-Hans': zh.tutorials };
