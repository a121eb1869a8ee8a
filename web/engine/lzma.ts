import unpacker from '#built/unpacker.js';

const PAGE_BYTES = 2 ** 16;
/** Where the header gives the unpacked size. */
const SIZE_AT = 5;

/** What wasm/unpacker exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  unpack: (packed: number, bytes: number, size: number) => void;
};

function fromBase64(spelled: string): Uint8Array<ArrayBuffer> {
  const text = atob(spelled);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Unpacks LZMA that is written in base64. */
export function unpackLzma(spelled: string): Uint8Array<ArrayBuffer> {
  const packed = fromBase64(spelled);
  const size = new DataView(packed.buffer).getUint32(SIZE_AT, true);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(unpacker)));
  const { memory, unpack } = exports as Unpacker;
  const start = PAGE_BYTES * memory.grow(Math.ceil((size + packed.length) / PAGE_BYTES));
  new Uint8Array(memory.buffer).set(packed, start + size);
  unpack(start + size, start, size);
  return new Uint8Array(memory.buffer, start, size);
}
