import { nextTask } from '../engine/next-task.ts';
import { message } from '../messages/index.ts';
import { MAX_INPUT_BYTES } from '../model/limits.ts';
import { joined, takeVarint, varint, type Bytes } from './bytes.ts';
import { damaged, newer, overLimit } from './errors.ts';

/** Letters and digits only: chat, Markdown and smart punctuation leave those alone. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;
/** The first number that a group of each size can't hold. */
const GROUP_LIMITS = [0, 1, 2, 3, 4, 5].map((size) => 256 ** size);
const CHECKSUM_BYTES = 4;
const CHUNK_BYTES = 2 ** 13;
const BYTES_PER_TASK = 2 ** 16;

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

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320);
  return crc;
});

/** CRC-32 as zip and PNG have it, before its final inversion. It starts from −1. */
function crcAfter(crc: number, bytes: Uint8Array, start = 0, end = bytes.length): number {
  for (let at = start; at < end; at++) crc = (crc >>> 8) ^ CRC_STEPS[(crc ^ bytes[at]!) & 255]!;
  return crc;
}

export const checksum = (bytes: Uint8Array): number => ~crcAfter(-1, bytes) >>> 0;

/** What `crcAfter` gives for any bytes that end with their own checksum. */
const CRC_RESIDUE = ~0x2144df1c;

/**
 * The longest body that `text` starts with. Words may follow with nothing between, so every length
 * is tried, in one pass, and the checksum decides.
 */
export function leadingBody(text: string): Bytes | undefined {
  const length = text.search(/[^\da-z]|$/i);
  const bytes = new Uint8Array(Math.ceil(length / GROUP_DIGITS) * GROUP_BYTES);
  /** Reads the group of `size` bytes at `start`, and says whether its digits spell one. */
  const readGroup = (start: number, size: number) => {
    const last = digitsFor(start + size);
    if (last > length) return false;
    let value = 0;
    for (let at = digitsFor(start); at < last; at++) {
      const code = text.charCodeAt(at);
      value = value * 62 + code - (code > 96 ? 61 : code > 64 ? 55 : 48);
    }
    if (value >= GROUP_LIMITS[size]!) return false;
    for (let at = start + size; at-- > start; value = Math.floor(value / 256)) bytes[at] = value;
    return true;
  };
  let found: [start: number, size: number] | undefined;
  for (let start = 0, crc = -1, whole = true; whole; start += GROUP_BYTES) {
    const before = crc;
    for (let size = 1; size <= GROUP_BYTES; size++) {
      whole = readGroup(start, size);
      if (!whole) continue;
      crc = crcAfter(before, bytes, start, start + size);
      if (crc === CRC_RESIDUE && start + size > CHECKSUM_BYTES) found = [start, size];
    }
  }
  if (!found) return undefined;
  readGroup(...found);
  return bytes.subarray(0, found[0] + found[1] - CHECKSUM_BYTES);
}

/** Null as soon as more than `most` bytes come out. */
async function piped(bytes: Bytes, stream: CompressionStream, most: number) {
  let fed = 0;
  // Browsers expand a whole chunk at once, and deflate can expand a thousandfold.
  const source = new ReadableStream<BufferSource>({
    async pull(feed) {
      // Chromium would otherwise do it all in one task.
      if (fed && fed % BYTES_PER_TASK === 0) await nextTask();
      if (fed < bytes.length) feed.enqueue(bytes.slice(fed, (fed += CHUNK_BYTES)));
      else feed.close();
    },
  });
  const reader = source.pipeThrough(stream).getReader();
  const chunks: Bytes[] = [];
  for (let chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    if ((most -= chunk.length) < 0) return reader.cancel().then(() => null);
  }
  return joined(chunks);
}

function sealed(body: Bytes): string {
  const sum = checksum(body);
  return spelled(joined([body, [0, 8, 16, 24].map((shift) => (sum >> shift) & 255)]));
}

/** Packs the payload where that makes it shorter, adds a checksum, and spells the result. */
export async function seal(payload: Bytes): Promise<string> {
  const size = varint(payload.length);
  const worthwhile = payload.length - size.length - 1;
  const packed = await piped(payload, new CompressionStream('deflate-raw'), worthwhile);
  return sealed(joined(packed ? [[1], size, packed] : [[0], payload]));
}

/** The payload in a body. */
export async function unpacked(body: Bytes): Promise<Bytes> {
  if (body[0] === 0) return body.subarray(1);
  if (body[0] !== 1) throw newer();
  const [size, packed] = takeVarint(body.subarray(1));
  if (size > MAX_INPUT_BYTES) throw overLimit(message('link.tooLongUnpacked'));
  const inflating = piped(packed, new DecompressionStream('deflate-raw'), size || 0);
  const payload = await inflating.catch(() => null);
  if (payload?.length !== size) throw damaged();
  return payload;
}
