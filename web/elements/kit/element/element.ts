import { warmUp } from '../../../engine/client.ts';
import { OddgridError } from '../../../engine/error.ts';
import { decodeContent, encodeLink, findLink, singleState } from '../../../links/index.ts';
import { learn, message } from '../../../messages/index.ts';
import { ELEMENTS } from '../../../messages/sections/elements.ts';
import { FIGURES } from '../../../messages/sections/figures.ts';
import { newPiece, type Piece } from '../../../model/piece.ts';
import { isTask, withoutOldNote } from '../../../model/puzzles.ts';
import type { Content, Help } from '../../../model/set.ts';
import type { PuzzleState } from '../../../model/state.ts';
import type { Text } from '../../../model/text.ts';
import { box, fill, h } from '../ui/dom.ts';
import type { Notices } from '../ui/notices.ts';
import { bytesOf, receive } from '../ui/transfer.ts';
import { attributesOf, claimProperties } from './attributes.ts';
import { Configuration } from './configuration.ts';
import { emit, reportError } from './events.ts';
import { guardKeys } from './keys.ts';
import { translatorAt, watchLanguage } from './language.ts';
import { LatestRun } from './latest-run.ts';
import { soon, whenIdle } from './scheduler.ts';
import { scopeOf, type Host, type PuzzleKind, type View } from './scope.ts';
import { Shell } from './shell.ts';
import { watchSight } from './sight.ts';
import { siteLink } from './site.ts';
import { Store } from './store.ts';
import { VIEW_ATTRIBUTES, viewOptionsOf, type ViewAttribute } from './view-options.ts';

learn(ELEMENTS);
learn(FIGURES);

type ViewProperties = Record<Exclude<ViewAttribute, 'readonly'>, string | null>;

// A server-side render imports this file with no DOM.
const Base = ((globalThis.HTMLElement as unknown) ?? class {}) as new () => HTMLElement &
  ViewProperties;

/** What both elements share: their life cycle, undo, paste and drop, links and events. */
export abstract class OddgridElement<State extends PuzzleState> extends Base {
  declare mode: State['mode'];
  declare heading: string;
  declare note: string;
  declare state: string | null;
  declare readonly: boolean;
  /** @internal Is offered text that this puzzle can't read, and says whether it took it. */
  declare elsewhere?: (text: Text, signal: AbortSignal) => Promise<boolean>;
  /** @internal Is offered each paste or file before it is read, and says whether it took it. */
  declare divert?: (source: Text | File) => boolean;
  /** @internal The styles of the page's own views. */
  declare moreStyles?: string;
  /** @internal What the set that holds this puzzle allows. */
  declare help?: Help;

  readonly #kind: PuzzleKind<State>;
  readonly #shell: Shell;
  readonly #configuration: Configuration<State>;
  readonly #opening: LatestRun;
  #store: Store<State> | undefined;
  #visible = false;
  /** It has been near the screen, or its turn has come to get ready for print. */
  #awake = false;
  #connection: AbortController | undefined;
  #pageView: View<State> | undefined;
  #view: { mode: State['mode']; life: AbortController } | undefined;

  constructor(kind: PuzzleKind<State>) {
    super();
    // An element that is already in the page is being upgraded with all the others, in one task.
    warmUp(this.isConnected ? 'next' : 'now');
    this.#kind = kind;
    this.#shell = new Shell(this, (error) => reportError(this, error));
    this.#opening = new LatestRun(message('kit.reading'), this.notices);
    this.#configuration = new Configuration(this, kind, this.notices, {
      state: () => this.#store?.state,
      adopt: (state) => this.#adopt(withoutOldNote(state), newPiece('brought')),
      refuse: () => this.#render(),
    });
  }

  /** @internal The state as the element holds it; undefined while attributes are on their way. */
  get current(): State | undefined {
    return this.#configuration.settled ? this.#store?.state : undefined;
  }

  /** @internal Undefined until the first `oddgrid-change`, and the same from then on. */
  get store(): Store<State> | undefined {
    return this.#store;
  }

  /** @internal */
  get notices(): Notices {
    return this.#shell.notices;
  }

  /** @internal Shows one of the page's own views, in place of the mode's. */
  useView(view: View<State>): void {
    if (view === this.#pageView) return;
    this.#pageView = view;
    this.#rebuild();
  }

  /** @internal Shows a state as one undoable step. */
  load(state: State, piece = newPiece('brought')): void {
    this.#configuration.discard();
    this.#adopt(state, piece);
  }

  /** The fragment of a link to what the element shows, without the `#`. */
  async link(): Promise<string> {
    await this.#configuration.settle();
    if (!this.#store) throw new OddgridError('bad-argument', message('kit.noPuzzle'));
    return encodeLink(this.#store.state);
  }

  /** Opens text, a link or a file, as a paste or a drop would. Says whether that worked. */
  async open(source: Text | File): Promise<boolean> {
    if (this.divert?.(source)) return true;
    let opened = false;
    await this.#configuration.settle();
    await this.#opening.run(async ({ signal }) => {
      const text = source instanceof File ? await bytesOf(source) : source;
      const link = findLink(text);
      const state = link === null ? null : await decodeContent(link);
      signal.throwIfAborted();
      this.notices.clear();
      if (!this.#store) this.load(this.#kind.initial());
      if (state) this.#openState(state);
      else {
        await this.#kind
          .read(text, this.#host(this.#store!), signal)
          .catch(async (error: unknown) => {
            if (!(await this.elsewhere?.(text, signal))) throw error;
          });
      }
      opened = !this.notices.showsError;
    });
    return opened;
  }

  undo(): void {
    this.#store?.undo();
  }

  redo(): void {
    this.#store?.redo();
  }

  connectedCallback(): void {
    const shell = this.#shell;
    const { signal } = (this.#connection = new AbortController());
    claimProperties(this, attributesOf(this.#kind));
    shell.labelForPrint();
    addEventListener('beforeprint', () => shell.labelForPrint(), { signal });
    shell.arrange();

    watchSight(this, (isNear) => this.#see(isNear), signal);
    const children = new MutationObserver(() => {
      shell.arrange();
      if (!this.#configuration.hasSameText) this.#expect('text');
    });
    children.observe(this, { childList: true, characterData: true, subtree: true });
    signal.onabort = () => children.disconnect();

    // Printing waits for nothing, so a figure gets ready beforehand. A page's hidden tab need not.
    if (this.layout !== 'page') whenIdle(() => this.#wake(), this, signal);
  }

  adoptedCallback(): void {
    this.#shell.restyle();
  }

  disconnectedCallback(): void {
    this.#visible = this.#awake = false;
    this.#connection?.abort();
    this.#configuration.pause();
    this.#opening.cancel();
    this.#dropView();
    this.#shell.clear();
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    if (name === 'theme') {
      if (this.#awake) this.#shell.theme.refresh();
    } else if (!VIEW_ATTRIBUTES.includes(name as ViewAttribute)) {
      this.#expect(value === null || name === 'state' ? 'all' : name);
    } else {
      // What was refused may do for this view, as one mine map does for a diagram.
      if (!this.#store) this.#expect('all');
      if (name === 'layout') this.#shell.arrange();
      this.#rebuild();
    }
  }

  #see(visible: boolean): void {
    this.#visible = visible;
    if (!visible) return;
    // While it was not displayed, no transition told it of a change of theme.
    if (this.#view) this.#shell.theme.refresh();
    soon(() => this.#wake(), this.#connection!.signal);
  }

  /** An article has many figures, and those that sleep need none of this. */
  #wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    const shell = this.#shell;
    const { signal } = this.#connection!;
    shell.activate(this.#kind.styles + (this.moreStyles ?? ''), signal);
    guardKeys(shell.frame, () => (this.readonly ? undefined : this.#store), signal);
    const open = (source: string | File) => this.open(source);
    receive(shell.frame, () => !this.readonly && !this.help, open, signal);
    watchLanguage(this, () => shell.followLanguage() && this.#rebuild(), signal);
    this.#render();
  }

  #expect(name: string): void {
    this.#configuration.expect(name);
    if (this.#awake) queueMicrotask(() => this.#render());
  }

  #adopt(state: State, piece: Piece): void {
    if (this.#store) this.#store.load(state, piece);
    else {
      this.notices.clearError();
      this.#store = new Store(state, piece, withoutOldNote);
      this.#store.listen((cause) => {
        if (cause === 'draft') return;
        // An error is about the work that was on show.
        if (cause === 'replace' || cause === 'travel') this.notices.clearError();
        if (this.#view) this.#showView(this.#store!);
        emit(this, 'oddgrid-change', {});
      });
      emit(this, 'oddgrid-change', {});
    }
    this.#render();
  }

  #openState(content: Content): void {
    // The page takes sets and the other puzzle's links, by cancelling this event.
    if (!emit(this, 'oddgrid-open', { state: content })) return;
    const state = singleState(content);
    if (state.puzzle !== this.#kind.puzzle) {
      throw new OddgridError('bad-link', message('kit.linkForOther', { puzzle: this.#kind.name }));
    }
    this.load(state as State);
  }

  #host(store: Store<State>, refuse?: (error: unknown) => void): Host<State> {
    return {
      ...viewOptionsOf(this, Object.keys(this.#kind.diagrams), refuse),
      store,
      notices: this.notices,
      theme: this.#shell.theme,
      t: translatorAt(this),
      help: this.help,
      authoredMode: () => this.#configuration.authoredMode,
      isVisible: () => this.#visible && !document.hidden,
      emit: (name, detail) => {
        // A host may measure or print the figure as soon as it hears of a result.
        this.#shell.reveal();
        emit(this, name, detail);
      },
      open: (source) => this.open(source),
    };
  }

  /** Takes the next step toward showing what the attributes ask for. */
  #render(): void {
    if (!this.#awake) return;
    if (!this.#configuration.settled) void this.#configuration.apply();
    else if (!this.#store) this.#shell.showFailure();
    else this.#showView(this.#store);
  }

  #rebuild(): void {
    this.#dropView();
    this.#render();
  }

  #showView(store: Store<State>): void {
    const { mode } = store.state;
    if (this.#view?.mode === mode) return;
    this.#dropView();
    const { life } = (this.#view = { mode, life: new AbortController() });
    const host = this.#host(store, (error) => this.notices.fail(error, undefined, life));
    const scope = scopeOf(host, life.signal);
    const kind = this.#kind;
    // A diagram would solve a task.
    const diagram = !isTask(store.state) && scope.diagram && kind.diagrams[scope.diagram];
    const view = diagram || this.#pageView || kind.views[mode as State['mode']];
    const caption = box('caption');
    scope.watch(['title', 'note'], ({ title, note }) =>
      fill(caption, title && h('strong', {}, title), note && h('p', {}, note)),
    );
    this.#shell.show(() => [caption, view(scope), siteLink(scope)]);
  }

  #dropView(): void {
    if (!this.#view) return;
    this.#view.life.abort();
    this.notices.withdraw(this.#view.life);
    this.#view = undefined;
  }
}
