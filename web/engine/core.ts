import startGlue, { type MainModule } from '#built/glue.js';
import { operationsOf } from './bindings.ts';
import { failureFrom } from './failures.ts';
import { createHost } from './host.ts';
import type { Outcome, Task } from './protocol.ts';
import { OpenScenes } from './scenes.ts';

/** One instance of the wasm module, run on the thread that holds it. */
export interface Core {
  run(task: Task): Outcome;
  scenes(): number[];
}

export async function startCore(
  module: WebAssembly.Module,
  onProgress: (fraction: number) => void,
): Promise<Core> {
  const wasm = await new Promise<MainModule>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (made: unknown) => void) =>
      void WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    startGlue({ instantiateWasm }).then(resolve, reject);
  });
  wasm.connect(createHost(onProgress));
  const scenes = new OpenScenes(wasm);
  const operations = operationsOf(wasm, scenes);

  return {
    scenes: () => scenes.ids,
    run({ name, request }) {
      try {
        // `call` has checked that the request belongs to the name.
        return { reply: operations[name](request as never) };
      } catch (cause) {
        return { failure: failureFrom(cause) };
      }
    },
  };
}
