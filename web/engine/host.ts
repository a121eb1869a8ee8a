import type { Host } from '#built/glue.js';
import { decoded, utf16Of } from '../model/text.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** The functions that wasm/bindings/values.cpp calls. */
export const createHost = (progress: (fraction: number) => void): Host => ({
  progress,
  /** Gives the text's size in UTF-8. If that is not the size of `heap`, it is asked again. */
  copyIn(given, heap) {
    const text = typeof given !== 'string' && utf16Of(given) ? decoded(given) : given;
    if (typeof text !== 'string') {
      heap.set(text);
      return text.length;
    }
    const { read, written } = encoder.encodeInto(text, heap);
    return read < text.length ? written + encoder.encode(text.slice(read)).length : written;
  },
  decode: (heap) => decoder.decode(heap),
  // 2^3.3219 < 10, so the shift spares nearly every number the long power.
  hasMoreDigits: (value, digits) =>
    value >> BigInt(Math.floor(digits * 3.3219)) > 0n && value >= 10n ** BigInt(digits),
  fromHex: (digits, isNegative) => BigInt(`0x${digits}`) * (isNegative ? -1n : 1n),
  outOfMemory() {
    throw new RangeError('out of memory');
  },
});
