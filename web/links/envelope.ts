import { MAX_INPUT_BYTES } from '../engine/limits.ts';
import { joined, takeVarint, varint, type Bytes } from './bytes.ts';
import { damaged, newer, overLimit } from './errors.ts';

/** Letters and digits only: chat, Markdown and smart punctuation leave those alone. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;

const digitsFor = (bytes: number) => Math.ceil((bytes * GROUP_DIGITS) / GROUP_BYTES);

function spelled(bytes: Bytes): string {
  const text = new Uint8Array(digitsFor(bytes.length));
  for (let start = 0; start < bytes.length; start += GROUP_BYTES) {
    const end = Math.min(start + GROUP_BYTES, bytes.length);
    let value = 0;
    for (let at = start; at < end; at++) value = value * 256 + bytes[at]!;
    for (let at = digitsFor(end), first = digitsFor(start); at-- > first;) {
      const rest = Math.floor(value / 62);
      text[at] = DIGITS.charCodeAt(value - rest * 62);
      value = rest;
    }
  }
  return new TextDecoder().decode(text);
}

function unspelled(text: string): Bytes {
  const bytes = new Uint8Array(Math.floor((text.length * GROUP_BYTES) / GROUP_DIGITS));
  if (digitsFor(bytes.length) !== text.length || /[^\da-z]/i.test(text)) throw damaged();
  for (let start = 0; start < bytes.length; start += GROUP_BYTES) {
    const end = Math.min(start + GROUP_BYTES, bytes.length);
    let value = 0;
    for (let at = digitsFor(start), last = digitsFor(end); at < last; at++) {
      const code = text.charCodeAt(at);
      value = value * 62 + code - (code > 96 ? 61 : code > 64 ? 55 : 48);
    }
    for (let at = end; at-- > start; value = Math.floor(value / 256)) bytes[at] = value;
    if (value) throw damaged();
  }
  return bytes;
}

/** CRC-32 as zip and PNG have it, lowest byte first. */
function checksum(bytes: Bytes): number[] {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320);
  }
  return [0, 8, 16, 24].map((shift) => (~crc >> shift) & 255);
}

/** Null as soon as more than `most` bytes come out. */
async function piped(bytes: Bytes, stream: CompressionStream, most: number) {
  let fed = 0;
  // Browsers expand a whole chunk at once, and deflate can expand a thousandfold.
  const source = new ReadableStream<BufferSource>({
    pull: (feed) =>
      fed < bytes.length ? feed.enqueue(bytes.slice(fed, (fed += 8192))) : feed.close(),
  });
  const reader = source.pipeThrough(stream).getReader();
  const chunks: Bytes[] = [];
  for (let chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    if ((most -= chunk.length) < 0) return reader.cancel().then(() => null);
  }
  return joined(chunks);
}

/** Packs the payload where that makes it shorter, adds a checksum, and spells the result. */
export async function seal(payload: Bytes): Promise<string> {
  const size = varint(payload.length);
  const worthwhile = payload.length - size.length - 1;
  const packed = await piped(payload, new CompressionStream('deflate-raw'), worthwhile);
  const body = joined(packed ? [[1], size, packed] : [[0], payload]);
  return spelled(joined([body, checksum(body)]));
}

export async function unseal(text: string): Promise<Bytes> {
  if (text.length > MAX_INPUT_BYTES) throw overLimit('64 MiB');
  const bytes = unspelled(text);
  const body = bytes.subarray(0, -4);
  if (!body.length || String(checksum(body)) !== String(bytes.subarray(-4))) throw damaged();
  if (body[0] === 0) return body.subarray(1);
  if (body[0] !== 1) throw newer();
  const [size, packed] = takeVarint(body.subarray(1));
  if (size > MAX_INPUT_BYTES) throw overLimit('64 MiB once unpacked');
  const inflating = piped(packed, new DecompressionStream('deflate-raw'), size || 0);
  const payload = await inflating.catch(() => null);
  if (payload?.length !== size) throw damaged();
  return payload;
}
