const CAPACITY = 6;

/** Which scene lives in which of the module's slots. The one drawn longest ago gives way. */
export class SceneSlots {
  readonly #slots = new Map<number, number>();

  get ids(): number[] {
    return [...this.#slots.keys()];
  }

  find(id: number): number | undefined {
    return this.#slots.get(id);
  }

  /** The slot for a scene that has none. */
  spare(): number {
    const [oldest = 0] = this.#slots.values();
    return this.#slots.size < CAPACITY ? this.#slots.size : oldest;
  }

  markDrawn(id: number, slot: number): void {
    for (const [holder, held] of this.#slots) if (held === slot) this.#slots.delete(holder);
    this.#slots.set(id, slot);
  }
}
