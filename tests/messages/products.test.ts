import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkMines, countAlive, draw, type OddgridError } from '../../web/library/index.ts';
import { ELEMENTS } from '../../web/messages/sections/elements.ts';
import { ENGINE } from '../../web/messages/sections/engine.ts';
import { FIGURES } from '../../web/messages/sections/figures.ts';
import { entriesOf, hasEnglish, PLACEHOLDER, LANGUAGES, SECTIONS } from '../support/catalogues.ts';
import { distFolder, root } from '../support/paths.ts';
import { withLibrary } from '../support/processes.ts';

const scriptsIn = (folder: string, start: string) =>
  readdirSync(folder)
    .filter((name) => name.startsWith(start) && name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('\n');

const embed = scriptsIn(distFolder, 'oddgrid');

it.each([
  ['the embed', embed],
  ['the page’s first script', scriptsIn(distFolder, 'app.')],
  ['the page', scriptsIn(distFolder, 'app')],
  ['the command', scriptsIn(join(root, 'lib/node'), 'cli')],
  ['the library for Node', scriptsIn(join(root, 'lib/node'), 'index')],
  ['the library for browsers', scriptsIn(join(root, 'lib/browser'), '')],
])('%s has every message that it says, in every language', (_, script) => {
  const known = new Set(entriesOf('en').map(([id]) => id));
  const definitions = new Map<string, number>();
  for (const [, id, colon] of script.matchAll(/["`](\w+\.\w+)(?:`|"(:?))/g)) {
    if (!known.has(id!)) continue;
    definitions.set(id!, (definitions.get(id!) ?? 0) + (colon ? 1 : 0));
  }
  expect(definitions.size).toBeGreaterThan(100);
  expect([...definitions].filter(([, count]) => count < LANGUAGES.length)).toEqual([]);
});

describe('the embed', () => {
  it('is ASCII', () => {
    expect(embed).not.toMatch(/[\x80-\xff]/);
  });

  it.each(LANGUAGES)('has its own sentences in %s, and no other product’s', (language) => {
    const text = embed.replace(/\\u([\da-f]{4})/g, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    // A short phrase could stand in the code by chance.
    const phrasesOf = (sections: typeof SECTIONS) =>
      entriesOf(language, sections)
        .flatMap(([, forms]) =>
          forms
            .join('\n')
            .replace(PLACEHOLDER, '\n')
            .split(/[\n"'`]/),
        )
        .filter((phrase) => Buffer.byteLength(phrase) >= 16);
    const own = phrasesOf([ENGINE, FIGURES, ELEMENTS]);
    expect(own.filter((phrase) => !text.includes(phrase))).toEqual([]);
    const others = phrasesOf(SECTIONS).filter((phrase) => !own.join().includes(phrase));
    expect(others.length).toBeGreaterThan(100);
    expect(others.filter((phrase) => text.includes(phrase))).toEqual([]);
  });
});

describe('the library', () => {
  const refusal = (lang?: string) =>
    countAlive('oo\no?', 3, { lang }).catch((error: OddgridError) => error);

  it('is English whatever the environment says', () => {
    const { stdout } = withLibrary(`
      Object.assign(process.env, { LANG: 'zh_CN.UTF-8', ODDGRID_LANG: 'zh' });
      await oddgrid.countAlive('o', -1).catch((error) => console.log(error.message));`);
    expect(stdout).toMatch(/^K .* negative/);
  });

  it('gives each call its own language, and the same code and place', async () => {
    const errors = await Promise.all([refusal('zh-CN'), refusal(), refusal('fr')]);
    const place = { code: 'bad-pattern', line: 2, column: 2 };
    const starts = [/^第 2 行第 2 列：“\?”/, /^Line 2, column 2: /, /^Line 2, column 2: /];
    for (const [index, error] of errors.entries()) {
      expect(error).toMatchObject(place);
      expect((error as OddgridError).message).toMatch(starts[index]!);
    }
    await expect(countAlive(7 as never, 3, { lang: 'zh' })).rejects.toThrow(/^图案：必须是/);
  });

  it('changes only the reason of a verdict', async () => {
    const judge = (lang?: string) => checkMines('X..X/X.X.', 'X.X./.X..', 'X.X./.X..', { lang });
    const english = await judge();
    expect(english.reason).toBe("The answer's sum is 9, but A's sum is 10.");
    expect(await judge('zh')).toEqual({
      ...english,
      reason: '答案的数字和为 9，但 A 的数字和为 10。',
    });
  });

  it.each([
    ['oo/o.', { k: 3 }],
    ['oo/o.', { k: 10n ** 30n }],
    ['oo/o.', { k: 0, lastK: 3 }],
    ['oo/o.', { k: 3, part: 'seed' }],
    ['oo/o.', { k: 3, diagram: 'two-steps' }],
    ['oo/o.', { k: 99, diagram: 'classes' }],
    [{ a: 'X./..', b: '../..', output: '.X/..' }, {}],
    [{ a: 'X./..' }, { diagram: 'links' }],
  ] as const)('draws a figure’s words in Chinese, and says so (%#)', async (source, options) => {
    const svg = await draw(source, { ...options, lang: 'zh' });
    expect(svg).toMatch(/^<svg[^>]*lang="zh-Hans"/);
    expect(svg).toMatch(/<desc>.*。<\/desc>/);
    expect(svg.split(/<[^>]*>/).filter(hasEnglish)).toEqual([]);
  });
});
