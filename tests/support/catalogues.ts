import * as sections from '../../web/messages/sections/index.ts';
import type { Sentence } from '../../web/messages/sentence.ts';
import type { Parts } from '../../web/messages/types.ts';

type Section = Record<string, Parts>;

export const SECTIONS: Section[] = Object.values(sections);
export const LANGUAGES = Object.keys(sections.ENGINE);
export const TRANSLATIONS = LANGUAGES.filter((tag) => tag !== 'en');

/** Each id with its wordings, of which a plural has several. */
export const entriesOf = (language: string, among: Section[] = SECTIONS): [string, string[]][] =>
  among
    .flatMap((section) => section[language]!)
    .flatMap((part) => Object.entries(part))
    .map(([id, sentence]) => [id, formsOf(sentence)]);

const formsOf = (sentence: Sentence) =>
  typeof sentence === 'string' ? [sentence] : Object.values(sentence);

export const PLACEHOLDER = /\{\w+\}/g;
export const CHINESE = /\p{Script=Han}/u;

const wordsIn = (text: string): string[] => text.match(/[A-Za-z]{2,}/g) ?? [];

/** Names, formats and what is typed: the Latin words that the Chinese catalogue itself has. */
const KEPT_IN_CHINESE = new Set(
  entriesOf('zh-Hans').flatMap(([, [form]]) => wordsIn(form!.replace(PLACEHOLDER, ' '))),
);
const ENGLISH_ONLY = new Set(
  entriesOf('en')
    .flatMap(([, forms]) => wordsIn(forms.join(' ').replace(PLACEHOLDER, ' ')))
    .filter((word) => !KEPT_IN_CHINESE.has(word))
    .map((word) => word.toLowerCase()),
);

/** Whether a text has a word that only English messages use, or reads as a sentence of its own. */
export const hasEnglish = (text: string): boolean =>
  wordsIn(text).some(
    (word) => !KEPT_IN_CHINESE.has(word) && ENGLISH_ONLY.has(word.toLowerCase()),
  ) || /^[A-Z][a-z]+( [a-z]+)+[.?!…]?$/.test(text.trim());
