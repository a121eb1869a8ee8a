import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OddgridError } from '../../web/engine/error.ts';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { rowBytes } from '../../web/model/cells.ts';
import { root } from '../support/paths.ts';
import { linkWith, linkWithBody, packedLink, payloadWith, varint, type Fields } from './forge.ts';
import { minesState, xorLifeState } from './states.ts';

const XORLIFE: Fields = { 2: [2, 2, 0b0111], 6: [3], 7: [0b010_111_010] };
const MINES: Fields = { 0: [1], 2: [4, 2, 0b0101_1001], 3: [4, 2, 0b0010_0101] };
const LINK = linkWith(XORLIFE);
const MIB = 2 ** 20;

const bytesOf = (hex: string) => [...Buffer.from(hex, 'hex')];
const filled = (length: number) => Array<number>(length).fill(97);

describe('the format', () => {
  it('is the one that the docs describe', async () => {
    expect(await encodeLink(xorLifeState())).toBe(LINK);
    expect(await encodeLink(minesState())).toBe(linkWith(MINES));
    expect(await decodeLink(packedLink(Buffer.from(payloadWith(MINES))))).toEqual(minesState());
    expect(readFileSync(join(root, 'docs/links.md'), 'utf8')).toContain(`#${LINK}\n`);
  });

  it('holds a faulty output as it was pasted, even an empty one, and the size of the view', async () => {
    const camera = { x: 0n, y: 0n, zoom: 0, view: { width: 900, height: 5 } };
    const fields = { ...MINES, 10: [0, 45, 49], 132: [0], 133: [3, 132], 134: [5], 135: [1] };
    expect(await encodeLink(minesState({ faultyOutput: '-1', showsInput: true, camera }))).toBe(
      linkWith(fields),
    );
    const empty = await decodeLink(await encodeLink(minesState({ faultyOutput: '' })));
    expect(empty).toEqual(minesState({ faultyOutput: new Uint8Array() }));
  });

  it.each<Fields>([{ 133: [9] }, { 133: [9], 134: filled(200) }])(
    'drops the size of a view that no screen has',
    async (view) => {
      const { camera } = await decodeLink(linkWith({ ...XORLIFE, 132: [0], ...view }));
      expect(camera).toEqual({ x: 0n, y: 0n, zoom: 0 });
    },
  );

  it('skips unknown fields that only change the look', async () => {
    expect(await decodeLink(linkWith({ ...XORLIFE, 200: [1, 2] }))).toEqual(xorLifeState());
  });

  it.each([
    ['a later version', 'og2-anything.at-all'],
    ['a much later version', LINK.replace('og1', 'og10')],
    ['an unknown field that matters', linkWith({ ...XORLIFE, 11: [1] })],
    ['an unknown puzzle', linkWith({ ...XORLIFE, 0: [2] })],
    ['an unknown mode', linkWith({ ...MINES, 1: [2] })],
    ['an unknown answer', linkWith({ ...MINES, 5: [3] })],
    ['an unknown packing', linkWithBody([2, 0])],
  ])('says that %s needs a newer release', async (_, link) => {
    await expect(decodeLink(link)).rejects.toMatchObject({ code: 'newer-link' });
  });

  it.each([
    ['no body', linkWithBody([])],
    ['no grid', linkWith({ 7: [1] })],
    ['an empty grid', linkWith({ ...XORLIFE, 2: [0, 0] })],
    ['too few cells', linkWith({ ...XORLIFE, 2: [9, 9, 0] })],
    ['the rule that reads nothing', linkWith({ ...XORLIFE, 7: [] })],
    ['a ten-bit rule', linkWith({ ...XORLIFE, 7: [2, 0] })],
    ['maps of two sizes', linkWith({ ...MINES, 3: [2, 4, 0] })],
    ['an output of another size', linkWith({ ...MINES, 4: [1, 1, 0] })],
    ['a field twice', linkWithBody([0, ...payloadWith(XORLIFE), 7, 1, 1])],
    ['a field that runs past the end', linkWithBody([0, ...payloadWith(XORLIFE), 128, 5, 1])],
    ['junk for deflate', linkWithBody([1, 9, 255, 255, 255])],
    ['less than its stated size', packedLink(Buffer.from(payloadWith(XORLIFE)), 99)],
    ['a bomb that states a small size', packedLink(Buffer.alloc(100 * MIB), 1000)],
  ])('calls a link with %s damaged, though its checksum holds', async (_, link) => {
    await expect(decodeLink(link)).rejects.toMatchObject({ code: 'bad-link' });
  });

  it.each([
    ['64 MiB', packedLink(Buffer.alloc(1), 64 * MIB + 1)],
    ['64 MiB', packedLink(Buffer.alloc(1), 2 ** 50)],
    ['4096×4096', linkWith({ ...XORLIFE, 2: [...varint(4097), 1, ...filled(513)] })],
    ['4096×4096', linkWith({ ...MINES, 2: [1, ...varint(2 ** 40)] })],
    ['100,000 digits', linkWith({ ...XORLIFE, 6: bytesOf(`0${(10n ** 100_000n).toString(16)}`) })],
    ['100,000 digits', linkWith({ ...XORLIFE, 8: filled(50_000) })],
    ['64 KiB', linkWith({ ...XORLIFE, 128: filled(70_000) })],
  ])('names the limit of %s', async (limit, link) => {
    const message = expect.stringContaining(limit) as string;
    await expect(decodeLink(link)).rejects.toMatchObject({ code: 'limit', message });
  });

  it('refuses to write a note that it would refuse to read', async () => {
    const state = xorLifeState({ note: 'x'.repeat(70_000) });
    await expect(encodeLink(state)).rejects.toMatchObject({ code: 'limit' });
  });

  it.each<[string, Fields]>([
    ['too close', { ...XORLIFE, 132: [255, 255] }],
    ['too far out', { ...XORLIFE, 132: filled(200).fill(254) }],
    ['far from a mine map', { ...MINES, 130: filled(20), 132: [0] }],
  ])('drops a camera that is %s', async (_, fields) => {
    expect((await decodeLink(linkWith(fields))).camera).toBeNull();
  });

  it('gives a sound state or an OddgridError, whatever the fields hold', async () => {
    const tag = fc.constantFrom(
      0,
      1,
      2,
      3,
      4,
      5,
      6,
      7,
      8,
      9,
      10,
      128,
      129,
      130,
      131,
      132,
      133,
      134,
      135,
    );
    const bytes = fc.array(fc.oneof(fc.nat(3), fc.nat(255)), { maxLength: 4 });
    const changes = fc.array(fc.tuple(tag, bytes), { maxLength: 3 });
    let opened = 0;
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(XORLIFE, MINES), changes, async (base, changed) => {
        const link = linkWith({ ...base, ...Object.fromEntries(changed) });
        const state = await decodeLink(link).catch((error: unknown) => {
          expect(error).toBeInstanceOf(OddgridError);
        });
        if (!state) return;
        opened++;
        const cells = state.puzzle === 'mines' ? state.b : state.cells;
        expect(cells.bytes).toHaveLength(rowBytes(cells.width) * cells.height);
        const again = await encodeLink(state);
        expect(await encodeLink(await decodeLink(again))).toBe(again);
      }),
      { seed: 2020, numRuns: 600 },
    );
    expect(opened).toBeGreaterThan(150);
  });
});
