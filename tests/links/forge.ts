import { crc32, deflateRawSync } from 'node:zlib';

// A second writer, made from docs/links.md alone, that can also write what the real one never would.

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export function varint(value: number): number[] {
  const bytes = [];
  for (; value >= 128; value = Math.floor(value / 128)) bytes.push(128 + (value % 128));
  return [...bytes, value];
}

export function linkWithBody(body: Iterable<number>): string {
  const bytes = Buffer.from([...body, 0, 0, 0, 0]);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  let link = 'og1-';
  for (let start = 0; start < bytes.length; start += 5) {
    const group = bytes.subarray(start, start + 5);
    const value = BigInt(`0x${group.toString('hex')}`);
    for (let place = [2, 3, 5, 6, 7][group.length - 1]!; place--;) {
      link += DIGITS[Number((value / 62n ** BigInt(place)) % 62n)]!;
    }
  }
  return link;
}

export type Fields = Record<number, number[]>;

export const payloadWith = (fields: Fields): number[] =>
  Object.entries(fields).flatMap(([tag, bytes]) => [
    Number(tag),
    ...varint(bytes.length),
    ...bytes,
  ]);

export const linkWith = (fields: Fields) => linkWithBody([0, ...payloadWith(fields)]);

export const packedLink = (payload: Uint8Array, size = payload.length) =>
  linkWithBody([1, ...varint(size), ...deflateRawSync(payload)]);
