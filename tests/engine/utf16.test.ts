import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';

describe.each(['little', 'big'])('UTF-16 with a mark, %s-endian', (order) => {
  function saved(text: string, ...stray: number[]): Uint8Array {
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    return Uint8Array.from([...(order === 'big' ? bytes.swap16() : bytes), ...stray]);
  }
  const read = (text: string | Uint8Array) => call('readPattern', { text });

  it.each(['oo\r\no.', 'ｏｏ\nｏ．', '滑翔机 🙂\noo'])('reads %j as UTF-8 does', async (text) => {
    expect(await read(saved(text))).toEqual(await read(text));
  });

  it('counts places in characters', async () => {
    await expect(read(saved('oo\r\no?'))).rejects.toMatchObject({ line: 2, column: 2 });
  });

  it('refuses half a character at its place', async () => {
    for (const text of [saved('o', 0x6f), saved('o\ud801')]) {
      await expect(read(text)).rejects.toMatchObject({ code: 'bad-pattern', line: 1, column: 2 });
    }
  });
});

it('does not take cells for a byte-order mark', async () => {
  const pattern = { width: 16, height: 1, bytes: Uint8Array.of(0xff, 0xfe) };
  expect(await call('count', { pattern, k: 0n })).toBe(15n);
});
