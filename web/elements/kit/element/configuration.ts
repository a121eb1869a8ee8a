import { message } from '../../../messages/index.ts';
import type { PuzzleState } from '../../../model/state.ts';
import type { Notices } from '../ui/notices.ts';
import { configured, givenAttributes } from './attributes.ts';
import { LatestRun } from './latest-run.ts';
import type { PuzzleKind } from './scope.ts';
import { givenText } from './source.ts';

interface Client<State> {
  state(): State | undefined;
  adopt(state: State): void;
  /** The attributes were refused, or the reader cancelled their loading. */
  refuse(): void;
}

/**
 * Turns an element's attributes into states. Those that were set together apply together or not at
 * all, so after a refusal they all stay pending, and are tried again with the next change.
 */
export class Configuration<State extends PuzzleState> {
  readonly #element: Element;
  readonly #kind: PuzzleKind<State>;
  readonly #client: Client<State>;
  readonly #loading: LatestRun;
  /** `all` starts again from the defaults. */
  #pending: Set<string> | 'all' = 'all';
  #settled = false;
  #applying: Promise<void> | undefined;
  #authoredMode: State['mode'] | undefined;
  /** The text of the last state that was adopted. */
  #text = '';

  constructor(element: Element, kind: PuzzleKind<State>, notices: Notices, client: Client<State>) {
    this.#element = element;
    this.#kind = kind;
    this.#client = client;
    this.#loading = new LatestRun(message('kit.loading'), notices);
  }

  /** Whether every change so far was applied or refused. */
  get settled(): boolean {
    return this.#settled;
  }

  /** The mode that the attributes ask for, whichever the reader has gone on to. */
  get authoredMode(): State['mode'] | undefined {
    return this.#authoredMode;
  }

  /** Whether the element's text is still the one on show, whatever markup has come around it. */
  get hasSameText(): boolean {
    try {
      return (
        this.#pending !== 'all' &&
        !this.#pending.has('text') &&
        givenText(this.#element) === this.#text
      );
    } catch {
      return false;
    }
  }

  /** Notes that an attribute, or `text`, has changed. */
  expect(name: string): void {
    if (name === 'all') this.#pending = 'all';
    else if (this.#pending !== 'all') this.#pending.add(name);
    this.#settled = false;
    this.pause();
  }

  /** Stops loading, which `apply` takes up again. */
  pause(): void {
    this.#loading.cancel();
    this.#applying = undefined;
  }

  /** Gives up what is pending, since a state came another way. */
  discard(): void {
    this.pause();
    this.#pending = new Set();
    this.#settled = true;
  }

  /** Starts on what is pending, unless it has already. */
  apply(): Promise<void> {
    return (this.#applying ??= this.#load());
  }

  /** Resolves when the attributes are settled, also those that change meanwhile. */
  async settle(): Promise<void> {
    while (!this.#settled) await this.apply();
  }

  #load(): Promise<void> {
    const pending = this.#pending;
    return this.#loading.run(
      async ({ signal }) => {
        const from = pending === 'all' ? undefined : this.#client.state();
        const given = givenAttributes(this.#element, from && pending);
        const all = givenAttributes(this.#element);
        const state = await configured(this.#kind, from, given, signal, all);
        signal.throwIfAborted();
        this.#text = all.text ?? '';
        if (!from || given.mode) this.#authoredMode = state.mode;
        this.#pending = new Set();
        this.#settled = true;
        this.#client.adopt(state);
      },
      () => {
        this.#settled = true;
        this.#client.refuse();
      },
    );
  }
}
