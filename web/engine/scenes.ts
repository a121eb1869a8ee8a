import type { MainModule } from '#built/glue.js';
import { Refused } from './failures.ts';
import type { Scene } from './operations.ts';

const CAPACITY = 6;

/** The scenes that the module holds. The one drawn longest ago gives way. */
export class OpenScenes {
  readonly #wasm: MainModule;
  readonly #ids = new Set<number>();

  constructor(wasm: MainModule) {
    this.#wasm = wasm;
  }

  get ids(): number[] {
    return [...this.#ids];
  }

  /** Makes sure that the module holds a scene, and gives its id. */
  open({ id, seed, rule, k }: Scene): number {
    const refusal = !this.#ids.delete(id) && this.#wasm.openScene(id, { pattern: seed, rule, k });
    if (refusal) throw new Refused(refusal);
    this.#ids.add(id);
    for (const oldest of this.ids.slice(0, -CAPACITY)) {
      this.#ids.delete(oldest);
      this.#wasm.closeScene(oldest);
    }
    return id;
  }
}
