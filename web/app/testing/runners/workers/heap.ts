import { MEMORY_LIMIT_MB } from '../../../../judge/runner.ts';

/** Holds Emscripten's programs in this worker to the memory limit. The caller resets what it gives. */
export function limitHeap() {
  const heap = { megabytes: 0, wasRefused: false };
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, 'grow');
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    heap.megabytes = this.buffer.byteLength / 2 ** 20 + pages / 16;
    if (heap.megabytes <= MEMORY_LIMIT_MB) return grow.call(this, pages);
    heap.wasRefused = true;
    throw new RangeError('Past the memory limit');
  };
  return heap;
}
