import type { Translator } from '../../../messages/index.ts';
import type { Help } from '../../../model/set.ts';
import type { PuzzleModel, PuzzleState } from '../../../model/state.ts';
import type { Text } from '../../../model/text.ts';
import type { Theme } from '../canvas/theme.ts';
import type { Notices } from '../ui/notices.ts';
import { LatestRun } from './latest-run.ts';
import type { Store } from './store.ts';
import type { ViewOptions } from './view-options.ts';

/** What an element lends to the view that it shows. */
export interface Host<State extends PuzzleState> extends ViewOptions {
  readonly store: Store<State>;
  readonly notices: Notices;
  readonly theme: Theme;
  /** The view is built again when the language changes. */
  readonly t: Translator;
  /** Given only in a set, whose puzzle offers no other puzzle and no way to a solver. */
  readonly help: Help | undefined;
  /** The mode that the element's attributes ask for, whichever the reader has gone on to. */
  authoredMode(): State['mode'] | undefined;
  /** Whether the element is on screen. Animations rest while it is not. */
  readonly isVisible: () => boolean;
  emit(name: 'oddgrid-result' | 'oddgrid-solved', detail: object): void;
  /** Opens pasted text or a file, as a drop on the element would. Says whether that worked. */
  readonly open: (source: string | File) => Promise<boolean>;
}

/** A host, for as long as one view lives. All that a view starts ends with `signal`. */
export interface Scope<State extends PuzzleState> extends Host<State> {
  readonly signal: AbortSignal;
  /** Runs `effect` now, and again whenever one of the named parts of the state is replaced. */
  watch(keys: (keyof State)[], effect: (state: State) => unknown): void;
  /** `label` names the work on its progress bar: "Counting". Without one it shows no bar. */
  latestRun(label?: string): LatestRun;
}

/** What the kit's widgets need, whichever puzzle they serve. */
export type Surroundings = Pick<Scope<PuzzleState>, 'signal' | 'notices' | 'theme' | 'page' | 't'>;

export type Attributes = Partial<Record<string, string>>;

/** All that is particular to one puzzle's element. */
export interface PuzzleKind<State extends PuzzleState> extends PuzzleModel<State> {
  styles: string;
  /** The puzzle's own attributes, each with how its property reads the current state. */
  attributes: Record<string, (state: State) => string>;
  /** The state of an element with no attributes. */
  initial(): State;
  /**
   * Applies the attributes that are `given` anew, `mode` among them; `text` is the element's text.
   * `all` also has those that were applied before.
   */
  configure(state: State, given: Attributes, signal: AbortSignal, all: Attributes): Promise<State>;
  /** Takes in pasted text or a file's bytes, and says what it read. Rejects on bad input. */
  read(text: Text, host: Host<State>, signal: AbortSignal): Promise<void>;
  /** One for each mode. */
  views: Record<State['mode'], View<State>>;
  /** Teaching diagrams, by the name in the `diagram` attribute. */
  diagrams: Record<string, View<State>>;
}

/** Built again whenever the mode, the language or a view attribute changes. */
export type View<State extends PuzzleState> = (scope: Scope<State>) => Node;

export function scopeOf<State extends PuzzleState>(
  host: Host<State>,
  signal: AbortSignal,
): Scope<State> {
  const { store } = host;
  return {
    ...host,
    signal,
    latestRun: (label = '') => new LatestRun(label, host.notices, signal),
    watch(keys, effect) {
      let seen = store.state;
      store.listen(() => {
        const before = seen;
        seen = store.state;
        if (keys.some((key) => before[key] !== seen[key])) effect(seen);
      }, signal);
      effect(seen);
    },
  };
}
