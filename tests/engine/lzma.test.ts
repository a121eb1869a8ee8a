import { inflateSync } from 'node:zlib';
import deflated from '#built/wasm-deflated.js';
import packed from '#built/wasm-lzma.js';
import fc from 'fast-check';
import { compress } from 'lzma1';
import { expect, it } from 'vitest';
import { unpackLzma } from '../../web/engine/lzma.ts';
import { runs } from '../support/arbitrary.ts';

it('browsers unpack the very module that Node does', () => {
  const module = unpackLzma(packed);
  expect(inflateSync(Buffer.from(deflated, 'base64')).equals(module)).toBe(true);
});

it('unpacks any mix of noise and repeats', () => {
  const word = fc.uint8Array({ minLength: 1, maxLength: 300, size: 'max' });
  const text = fc
    .array(word, { minLength: 1, maxLength: 6 })
    .chain((words) =>
      fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 60, size: 'max' }),
    );
  const property = fc.property(text, (words) => {
    const bytes = Buffer.concat(words);
    const spelled = Buffer.from(compress(bytes, 1)).toString('base64');
    expect(bytes.equals(unpackLzma(spelled))).toBe(true);
  });
  fc.assert(property, runs(30));
});
