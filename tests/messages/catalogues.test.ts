import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { learn, message, translator } from '../../web/messages/index.ts';
import { paragraph } from '../../web/messages/paragraph.ts';
import {
  CHINESE,
  entriesOf,
  hasEnglish,
  PLACEHOLDER,
  SECTIONS,
  TRANSLATIONS,
} from '../support/catalogues.ts';
import { root } from '../support/paths.ts';

const english = new Map(entriesOf('en'));

function sourcesIn(folder: string, ending: RegExp): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name) && !/^messages\/[^/]+\//.test(name))
    .map((name) => readFileSync(join(root, folder, name), 'utf8'));
}

describe('the ids', () => {
  const scripts = sourcesIn('web', /\.ts$/).join('\n');
  const found = (code: string, pattern: RegExp) => [...code.matchAll(pattern)].map(([, id]) => id!);

  it('are each defined once', () => {
    expect(entriesOf('en').map(([id]) => id)).toEqual([...english.keys()]);
  });

  it('are all said somewhere', () => {
    const said = new Set([
      ...found(scripts, /'(\w+\.\w+)'/g),
      ...found(sourcesIn('wasm', /\.[ch]pp$/).join('\n'), /"(\w+\.\w+)[" ]/g),
    ]);
    expect([...english.keys()].filter((id) => !said.has(id))).toEqual([]);
  });

  it('exist wherever they are said', () => {
    const said = found(scripts, /(?:\bt\(|\bmessage\(|\bid: )\s*'(\w+\.\w+)'/g);
    expect(said.length).toBeGreaterThan(english.size / 2);
    expect(said.filter((id) => !english.has(id))).toEqual([]);
  });
});

describe.each(TRANSLATIONS)('the catalogue for %s', (language) => {
  // A plural may leave out its number where the wording implies it.
  const holesOf = (forms: string[]) => [...new Set(forms.join().match(PLACEHOLDER))].sort();
  const shapeOf = (entries: [string, string[]][]) =>
    Object.fromEntries(entries.map(([id, forms]) => [id, holesOf(forms)]));

  it('has the ids and placeholders of English, section by section', () => {
    for (const section of SECTIONS) {
      expect(shapeOf(entriesOf(language, [section]))).toEqual(shapeOf(entriesOf('en', [section])));
    }
  });

  it('has its editorials with the figures, listings and sections of the English ones', () => {
    const skeletonOf = (...path: string[]) =>
      readFileSync(join(root, 'web/app/tutorials', ...path), 'utf8').match(
        /^<oddgrid-.*|listings\/\w+\.\w+|^#+ |^---$|<!--.*?-->|^\d\. |\d{5,}/gm,
      );
    for (const name of ['xorlife.md', 'mines.md']) {
      expect(skeletonOf(language.split('-')[0]!, name)).toEqual(skeletonOf(name));
    }
  });
});

describe('the Chinese', () => {
  const chinese = entriesOf('zh-Hans').map(([id, [form]]) => [id, form!] as const);
  const idsWhere = (isFaulty: (text: string, id: string) => boolean) =>
    chinese.filter(([id, text]) => isFaulty(text, id)).map(([id]) => id);

  it('leaves nothing in English but names', () => {
    const words = chinese
      .filter(([, text]) => !CHINESE.test(text))
      .flatMap(([, text]) => text.replace(PLACEHOLDER, '').match(/[A-Za-z][\w-]+/g) ?? []);
    const names = `CSV Fredkin II LaTeX Life Mine-Sweeper OEIS Python RLE TopCoder XorLife
      b-file cells`;
    expect([...new Set(words)].sort()).toEqual(names.split(/\s+/));
  });

  it('has Chinese punctuation, and a space beside Latin letters and digits', () => {
    const cramped = /\p{sc=Han}[A-Za-z\d]|[A-Za-z\d]\p{sc=Han}/u;
    const narrow = /\p{sc=Han}[,.;:?!()"]|[("]\p{sc=Han}/u;
    const loose = /[，。；：？！、（] |\p{sc=Han} \p{sc=Han}/u;
    // These two quote code.
    const prose = (id: string) => !['diagram.recipe', 'read.rleHeader'].includes(id);
    expect(idsWhere((text) => cramped.test(text))).toEqual([]);
    expect(idsWhere((text, id) => prose(id) && (narrow.test(text) || loose.test(text)))).toEqual(
      [],
    );
  });

  it('can be told from English by the check that views are held to', () => {
    const sentences = [...english].filter(([, [form]]) => /[a-z]+ [a-z]+ [a-z]+/.test(form!));
    expect(sentences.filter(([, [form]]) => !hasEnglish(form!))).toEqual([]);
    expect(idsWhere((text) => hasEnglish(text.replace(PLACEHOLDER, '1')))).toEqual([]);
  });
});

describe('a translator', () => {
  SECTIONS.forEach(learn);

  it.each([
    ...['zh', 'ZH', ' zh-TW', 'zh-Hant-HK', 'zh_CN.UTF-8'].map((tag) => [tag, 'zh-Hans']),
    ...['en-GB', 'fr', 'zha', '', 'constructor', null, undefined].map((tag) => [tag, 'en']),
  ])('for %j speaks %s', (tag, language) => {
    expect(translator(tag).language).toBe(language);
  });

  it('says plurals, long numbers and messages in placeholders', () => {
    const quality = message('mines.optimal');
    const say = (tag: string, count: bigint) => translator(tag)('mines.answer', { count, quality });
    expect(say('en', 1n)).toBe('1 flip: optimal.');
    expect(say('en', 10n ** 18n + 1n)).toBe('1,000,000,000,000,000,001 flips: optimal.');
    expect(say('zh', 10n ** 18n + 1n)).toBe('翻转 1,000,000,000,000,000,001 次：最优解。');
  });

  it('takes the text in a placeholder as it is', () => {
    expect(
      translator('zh')('tests.twoOutputs', { first: '{test}', second: '$&', test: 1 }),
    ).toMatch(/^“\{test\}”和“\$&”/);
  });
});

it('a paragraph has a space only where the script needs one', () => {
  expect(paragraph('', 'One.', false, 'Two.', '')).toBe('One. Two.');
  expect(paragraph('一。', '二！', 'Three.', '四。')).toBe('一。二！Three. 四。');
});
