import { newPiece, type Origin, type Piece } from '../../../model/piece.ts';

const UNDO_STEPS = 100;

/** The method that made a change. `travel` is an undo, a redo or a revert. */
export type Cause = 'commit' | 'adjust' | 'replace' | 'travel' | 'draft';
type Listener<State> = (cause: Cause, before: State) => void;

interface Step<State> {
  state: State;
  piece: Piece;
}

/** An immutable state, the piece of work that it belongs to, its undo history and its listeners. */
export class Store<State extends object> {
  /** Is offered each replacement, and says whether it has shown it somewhere else. */
  divert?: (state: State, piece: Piece) => boolean;
  #step: Step<State>;
  #past: Step<State>[] = [];
  #future: Step<State>[] = [];
  #lastGroup: unknown;
  readonly #listeners = new Set<Listener<State>>();
  readonly #mend: (state: State) => State;

  /** `mend` drops from each new state what no longer holds. */
  constructor(state: State, piece = newPiece('generated'), mend = (each: State) => each) {
    this.#step = { state, piece };
    this.#mend = mend;
  }

  get state(): State {
    return this.#step.state;
  }

  get piece(): Piece {
    return this.#step.piece;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** An undoable edit. Edits in a row with the same `group`, such as a stroke, undo as one. */
  commit(change: Partial<State>, group?: unknown): void {
    this.#beginStep(group);
    this.piece.origin = 'edited';
    this.#go(this.#with(change), 'commit');
  }

  /** Puts new work in the place of this, as one undoable step: a paste, a preset or a new game. */
  replace(change: Partial<State>, origin: Origin): void {
    const [{ state }, piece] = [this.#with(change), newPiece(origin)];
    if (!this.divert?.(state, piece)) this.load(state, piece);
  }

  /** Turns to a piece of work, as one undoable step. */
  load(state: State, piece: Piece): void {
    this.#beginStep();
    this.#go({ state, piece }, 'replace');
  }

  /** A way of looking, such as the camera or a tab. It is no edit and no undo step. */
  adjust(change: Partial<State>): void {
    this.#go(this.#with(change), 'adjust');
  }

  /** An edit that undo and redo leave standing, in all the states that it `concerns`. */
  amend(change: Partial<State>, concerns: (state: State) => boolean): void {
    const amended = (step: Step<State>) =>
      concerns(step.state) ? { ...step, state: { ...step.state, ...change } } : step;
    this.#past = this.#past.map(amended);
    this.#future = this.#future.map(amended);
    this.piece.origin = 'edited';
    this.adjust(change);
  }

  /**
   * Keeps a field's unread text, or without `text` drops it. A draft that is named after a part of
   * the state is also dropped when that part changes.
   */
  draft(name: string, text?: string): void {
    const { drafts } = this.piece;
    if (drafts[name] === text) return;
    if (text === undefined) delete drafts[name];
    else drafts[name] = text;
    this.#go(this.#step, 'draft');
  }

  /** Takes back the last changes, with no redo, if they were made in `group`. */
  revert(group: unknown): void {
    if (group === this.#lastGroup) this.#travel(this.#past, []);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  listen(listener: Listener<State>, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  #with(change: Partial<State>): Step<State> {
    return { state: this.#mend({ ...this.state, ...change }), piece: this.piece };
  }

  #beginStep(group?: unknown): void {
    if (group === undefined || group !== this.#lastGroup) {
      this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.#step];
    }
    this.#future = [];
    this.#lastGroup = group;
  }

  #travel(from: Step<State>[], to: Step<State>[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#step);
    this.#lastGroup = undefined;
    this.#go(step, 'travel');
  }

  #go(step: Step<State>, cause: Cause): void {
    const before = this.#step;
    this.#step = step;
    if (step.piece === before.piece) {
      for (const name of Object.keys(step.piece.drafts) as (keyof State & string)[]) {
        if (step.state[name] !== before.state[name]) delete step.piece.drafts[name];
      }
    }
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener(cause, before.state);
    }
  }
}
