import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OddgridError } from '../../web/engine/error.ts';
import { linksIn } from '../../web/links/gather.ts';
import { decodeContent, decodeLink, encodeLink, findLink } from '../../web/links/index.ts';
import { HELP, type PuzzleSet } from '../../web/model/set.ts';
import { NO_PROGRESS } from '../../web/model/state.ts';
import { root } from '../support/paths.ts';
import { linkWith, payloadWith, varint, type Fields } from './forge.ts';
import { GAME, LESSON, PREDICT } from './sets.ts';
import { grid, minesState, noise, xorLifeState } from './states.ts';

const PREDICT_FIELDS: Fields = { 1: [2], 2: [2, 2, 0b0111], 6: [3], 7: [0b010_111_010] };

const listOf = (...puzzles: Fields[]) =>
  puzzles.map(payloadWith).flatMap((payload) => [...varint(payload.length), ...payload]);
const copies = <Item>(length: number, item: Item) => Array<Item>(length).fill(item);

describe('a set’s link', () => {
  it('is the one that the docs describe', async () => {
    const set: PuzzleSet = { title: 'a', note: '', help: 'none', puzzles: [PREDICT], at: 0 };
    const link = linkWith({ 64: listOf(PREDICT_FIELDS), 65: [2], 128: [97] });
    expect(await encodeLink(set)).toBe(link);
    expect(await decodeContent(link)).toEqual(set);
  });

  it('opens from the file of its first release', async () => {
    const file = readFileSync(join(root, 'tests/fixtures/sets/v1-lesson.oddgrid'));
    expect(await decodeContent(findLink(file)!)).toEqual(LESSON);
  });

  it('keeps every puzzle, in order, with its exact K and its words', async () => {
    const words = fc.string({ unit: 'grapheme', maxLength: 8 });
    const puzzle = fc
      .tuple(fc.nat(2), fc.integer({ min: 1, max: 12 }), fc.bigInt(0n, 2n ** 200n), words, words)
      .map(([kind, side, k, title, note]) => {
        const [a, b] = [noise(side, 5, title), noise(side, 5, note)];
        const mode = kind ? 'predict' : 'find-seed';
        if (kind < 2) return xorLifeState({ mode, cells: a, k, title, note });
        return minesState({ mode: 'game', a, b, title, note });
      });
    const sets = fc.record({
      title: words,
      note: words,
      help: fc.constantFrom(...HELP),
      puzzles: fc.array(puzzle, { minLength: 1, maxLength: 50, size: 'max' }),
      at: fc.constant(0),
    });
    await fc.assert(
      fc.asyncProperty(sets, async (set) => {
        expect(await decodeContent(await encodeLink(set))).toEqual(set);
      }),
      { seed: 29, numRuns: 40 },
    );
  });

  it('carries nothing of a player’s', async () => {
    const progress = { ...NO_PROGRESS, solved: true, hints: 2, guess: 23n, typed: '23' };
    const puzzles = LESSON.puzzles.map((state) => ({ ...state, attempt: grid('oo/o.'), progress }));
    expect(await encodeLink({ ...LESSON, puzzles, at: 2 })).toBe(await encodeLink(LESSON));
  });

  it('holds at most 50 puzzles, written or read', async () => {
    const limit = { code: 'limit', message: 'A set can hold at most 50 puzzles.' };
    const full = await encodeLink({ ...LESSON, puzzles: copies(50, GAME) });
    expect(await decodeContent(full)).toHaveProperty('puzzles.length', 50);
    await expect(encodeLink({ ...LESSON, puzzles: copies(51, GAME) })).rejects.toMatchObject(limit);
    const overfull = linkWith({ 64: listOf(...copies(51, PREDICT_FIELDS)) });
    await expect(decodeContent(overfull)).rejects.toMatchObject(limit);
  });

  it.each<[string, Fields, string]>([
    ['a puzzle that runs past the end', { 64: listOf(PREDICT_FIELDS).slice(0, -1) }, 'bad-link'],
    ['a state that is no puzzle', { 64: listOf({ ...PREDICT_FIELDS, 1: [] }) }, 'bad-link'],
    ['a set inside it', { 64: listOf({ ...PREDICT_FIELDS, 64: [0] }) }, 'bad-link'],
    ['no puzzle', { 65: [1], 128: [97] }, 'bad-link'],
    ['an unknown kind of help', { 64: listOf(PREDICT_FIELDS), 65: [3] }, 'newer-link'],
    ['an unknown kind of puzzle', { 64: listOf({ ...PREDICT_FIELDS, 0: [7] }) }, 'newer-link'],
  ])('is refused with %s', async (_, fields, code) => {
    await expect(decodeContent(linkWith(fields))).rejects.toMatchObject({ code });
  });

  it('is damaged wherever it is cut', async () => {
    const link = await encodeLink(LESSON);
    for (let end = 0; end < link.length; end++) {
      await expect(decodeContent(link.slice(0, end))).rejects.toMatchObject({ code: 'bad-link' });
    }
  });

  it('gives a set or an OddgridError, whatever its list holds', async () => {
    const sound = listOf(PREDICT_FIELDS, PREDICT_FIELDS);
    let opened = 0;
    await fc.assert(
      fc.asyncProperty(fc.nat(sound.length - 1), fc.nat(255), async (at, byte) => {
        await decodeContent(linkWith({ 64: sound.with(at, byte) })).then(
          () => opened++,
          (error: unknown) => expect(error).toBeInstanceOf(OddgridError),
        );
      }),
      { seed: 29, numRuns: 300 },
    );
    expect(opened).toBeGreaterThan(20);
  });

  it('says what it is where one puzzle is wanted', async () => {
    await expect(decodeLink(await encodeLink(LESSON))).rejects.toThrow(/holds a set of puzzles/);
  });
});

it('finds each link of a message', async () => {
  const [first, second] = [await encodeLink(PREDICT), await encodeLink(GAME)];
  const links = linksIn(`Try https://example.org/blog2-x/#${first}, and then\r\n> ${second}.`);
  expect(await Promise.all(links.map(decodeLink))).toEqual([PREDICT, GAME]);
});
