import { expect, it } from 'vitest';
import { cellsFrom } from '../../../web/model/cells.ts';
import {
  COLOURS,
  copied,
  eventually,
  figuresIn,
  hiddenPartOf,
  pixelsIn,
  sendTo,
  useSite,
} from '../../browser/support/index.ts';
import { grid, minesState, xorLifeState } from '../../links/states.ts';
import { findProgram } from '../../support/paths.ts';
import { execute } from '../../support/processes.ts';
import { dialogFor, SMALL_PHONE } from '../support/posts.ts';

const site = useSite();

const article = (body: string) =>
  site.server.add(
    `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 16px">${body}`,
  );
const map = (step: number) => cellsFrom(10, 10, (x, y) => (x * y + x) % step === 0);

it.each([
  ['XorLife', xorLifeState({ title: 'A title', note: 'A note of some length. '.repeat(4) }), 4],
  ['mines', minesState({ a: map(3), b: map(4) }), 5],
  ['predict', xorLifeState({ mode: 'predict' }), 1],
  ['find-seed', xorLifeState({ mode: 'find-seed', cells: grid('.o./ooo/.o.'), k: 1n }), 1],
  ['a game', minesState({ mode: 'game', a: map(3), b: map(4) }), 1],
])(
  'no snippet of %s is cut off or scrolls, on a phone or in a column',
  async (_, state, figures) => {
    const author = await dialogFor(site, state, 'html');
    const snippets = [];
    for (let index = 0; index < figures; index++) {
      if (index) await author.getByRole('combobox', { name: 'Figure' }).selectOption({ index });
      for (const form of ['html', 'iframe']) {
        await sendTo(author, form);
        snippets.push(await copied(author, 'Copy snippet'));
      }
    }
    for (const [width, options] of [
      [288, SMALL_PHONE],
      [288, {}],
      [480, {}],
      [700, {}],
    ] as const) {
      const reader = await site.open(
        article(`<div style="width: ${width}px">${snippets.join('')}</div>`),
        options,
      );
      for (const [index, frame] of reader.frames().entries()) {
        for (const figure of await figuresIn(frame).all()) {
          await figure.scrollIntoViewIfNeeded();
          await figure.locator('.frame:not(.waiting) canvas').first().waitFor();
          await expect
            .poll(() => hiddenPartOf(figure), { message: `frame ${index} at ${width}` })
            .toBe(0);
        }
      }
      expect(reader.frames()).toHaveLength(figures + 1);
      await reader.close();
    }
  },
  300_000,
);

it.skipIf(!findProgram(['pdftotext']))(
  'an iframe from another site prints without being scrolled to',
  async () => {
    const snippets = [];
    for (const state of [xorLifeState(), minesState()]) {
      snippets.push(await copied(await dialogFor(site, state, 'iframe'), 'Copy snippet'));
    }
    const address = article(`<div style="height: 9000px"></div>${snippets.join('')}`);
    const reader = await site.open(address.replace('127.0.0.1', 'localhost'));
    for (const [index, colour] of [COLOURS.live, 0x1c1a2e].entries()) {
      const canvas = reader.frameLocator('iframe').nth(index).locator('canvas').first();
      await eventually(() => pixelsIn(canvas, colour)).toBeGreaterThan(300);
    }
    const input = await reader.pdf();
    expect(execute('pdftotext', ['-layout', '-', '-'], { input }).stdout).toMatch(
      /Live cells[^]*23[^]*Sum of A/,
    );
    expect(execute('pdfimages', ['-list', '-'], { input }).stdout).toContain(' image ');
    expect(await reader.evaluate(() => scrollY)).toBe(0);
  },
);
