import variant from '@jitl/quickjs-wasmfile-release-sync';
import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url&inline';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { limitHeap } from './heap.ts';
import { nodeLike } from './node-like.ts';

// A worker's heap has no limit that a page can set, and one that fills it may take the tab down.
// So each run is first rehearsed in QuickJS, whose heap has one. It is too slow to be the judge.

/** A heap that grows more slowly here can't be filled within the time limit by the browser's own engine. */
const MEGABYTES_A_SECOND = 64;
const FIRST_MEGABYTES = 16;

/** `program` is as `wrapped` gives it. */
export async function rehearsalOf(program: string) {
  const heap = limitHeap();
  const wasmModule = await WebAssembly.compile(await (await fetch(wasmAddress)).arrayBuffer());
  // Each has a heap of its own, which goes with it, so nothing needs freeing.
  const newContext = async () =>
    (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule }))).newContext();

  return {
    /** A browser's own syntax error has no place. */
    async lineOfError(): Promise<number> {
      const context = await newContext();
      const { error } = context.evalCode(program, 'solution.js', { compileOnly: true });
      const line = error && context.getNumber(context.getProp(error, 'lineNumber'));
      return line || 1;
    },

    async fillsHeap(input: string): Promise<boolean> {
      const context = await newContext();
      const { runtime } = context;
      Object.assign(heap, { megabytes: FIRST_MEGABYTES, wasRefused: false });
      const start = performance.now();
      const isOver = () =>
        heap.wasRefused || performance.now() - start > (1000 * heap.megabytes) / MEGABYTES_A_SECOND;
      runtime.setInterruptHandler(isOver);
      const evaluate = (code: string): unknown =>
        context.dump(context.unwrapResult(context.evalCode(code)));
      try {
        context.setProp(context.global, 'input', context.newString(input));
        evaluate(`globalThis.node = (${String(nodeLike)})(input, () => {}, () => { throw 0; }), 0`);
        evaluate(`${program}(node.globals), 0`);
        do runtime.executePendingJobs();
        while (!isOver() && evaluate('node.step()'));
      } catch {
        // The real run will tell how it fails.
      }
      return heap.wasRefused;
    },
  };
}
