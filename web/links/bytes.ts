export type Bytes = Uint8Array<ArrayBuffer>;

export function joined(parts: ArrayLike<number>[]): Bytes {
  const bytes = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Seven bits to a byte, lowest first; the top bit says that more follow. */
export const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];

/** The varint that `bytes` start with, and the bytes after it. NaN when it is cut short. */
export function takeVarint(bytes: Bytes): [value: number, rest: Bytes] {
  let value = 0;
  for (const [at, byte] of bytes.subarray(0, 8).entries()) {
    value += (byte & 127) * 128 ** at;
    if (byte < 128) return [value, bytes.subarray(at + 1)];
  }
  return [NaN, bytes];
}

/** Highest byte first. Zero takes no bytes. */
export function wholeBytes(value: bigint | number): number[] {
  const hex = value ? value.toString(16) : '';
  const pairs = (hex.length % 2 ? `0${hex}` : hex).match(/../g) ?? [];
  return pairs.map((pair) => parseInt(pair, 16));
}

export const wholeOf = (bytes: Bytes): bigint =>
  BigInt(`0x0${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`);

/** The sign goes in the lowest bit: 0, −1, 1, −2… become 0, 1, 2, 3… */
export const folded = (value: bigint): bigint => (value < 0 ? ~(2n * value) : 2n * value);
export const unfolded = (value: bigint): bigint => (value & 1n ? ~(value >> 1n) : value >> 1n);
