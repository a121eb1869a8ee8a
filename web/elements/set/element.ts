import { OddgridError } from '../../engine/error.ts';
import { decodeContent, encodeLink } from '../../links/index.ts';
import { message } from '../../messages/index.ts';
import { isSet, type PuzzleSet } from '../../model/set.ts';
import { claimProperties } from '../kit/element/attributes.ts';
import { emit, reportError } from '../kit/element/events.ts';
import { guardKeys } from '../kit/element/keys.ts';
import { translatorAt, watchLanguage } from '../kit/element/language.ts';
import { LatestRun } from '../kit/element/latest-run.ts';
import { soon } from '../kit/element/scheduler.ts';
import { Shell } from '../kit/element/shell.ts';
import { siteLink } from '../kit/element/site.ts';
import { Store } from '../kit/element/store.ts';
import { viewOptionsOf } from '../kit/element/view-options.ts';
import { box, fill } from '../kit/ui/dom.ts';
import { player, type SetScope } from './player.ts';
import styles from './set.css?inline';
import { prepareWorksheet, worksheet } from './worksheet.ts';

// A server-side render imports this file with no DOM.
const Base = globalThis.HTMLElement ?? class {};

/** Plays the set in its `state` attribute, and prints as its worksheet. */
export class SetElement extends Base {
  static readonly observedAttributes = ['state', 'theme', 'layout', 'site'];
  /** @internal */
  declare ending: SetScope['ending'];

  readonly #shell = new Shell(this, (error) => reportError(this, error));
  readonly #loading = new LatestRun(message('kit.loading'), this.#shell.notices);
  #store: Store<PuzzleSet> | undefined;
  #connection: AbortController | undefined;
  #isAwake = false;
  #view: AbortController | undefined;

  get state(): string | null {
    return this.getAttribute('state');
  }

  set state(link: string | null) {
    this.setAttribute('state', link ?? '');
  }

  /** @internal The set, with the player's progress. */
  get current(): PuzzleSet | undefined {
    return this.#store?.state;
  }

  /** @internal */
  load(set: PuzzleSet): void {
    this.#store = new Store(set);
    this.#store.listen(() => emit(this, 'oddgrid-change', {}));
    void prepareWorksheet(set);
    this.#render();
  }

  /** The fragment of a link to the set, without the `#`. */
  async link(): Promise<string> {
    return encodeLink(this.current ?? (await this.#given()));
  }

  connectedCallback(): void {
    const shell = this.#shell;
    const { signal } = (this.#connection = new AbortController());
    claimProperties(this, ['state']);
    soon(() => {
      this.#isAwake = true;
      shell.activate(styles, signal);
      guardKeys(shell.frame, () => undefined, signal);
      watchLanguage(this, () => shell.followLanguage() && this.#render(), signal);
      if (this.#store) this.#render();
      else this.#read();
    }, signal);
  }

  disconnectedCallback(): void {
    this.#isAwake = false;
    this.#connection?.abort();
    this.#view?.abort();
    this.#shell.clear();
  }

  adoptedCallback(): void {
    this.#shell.restyle();
  }

  attributeChangedCallback(name: string): void {
    if (name === 'state') this.#read();
    else if (name !== 'theme') this.#render();
    else if (this.#isAwake) this.#shell.theme.refresh();
  }

  async #given(): Promise<PuzzleSet> {
    const content = await decodeContent(this.state ?? '');
    if (isSet(content)) return content;
    throw new OddgridError('bad-link', message('set.notASet'));
  }

  /** A link that does not open leaves the last good set. */
  #read(): void {
    if (!this.#isAwake && !this.#store) return;
    void this.#loading.run(
      async ({ signal }) => {
        const set = await this.#given();
        signal.throwIfAborted();
        this.load(set);
      },
      () => this.#store ?? this.#shell.showFailure(),
    );
  }

  #render(): void {
    const [shell, store] = [this.#shell, this.#store];
    if (!this.#isAwake || !store) return;
    this.#view?.abort();
    const { signal } = (this.#view = new AbortController());
    const { notices, theme } = shell;
    const t = translatorAt(this);
    const { page, site } = viewOptionsOf(this, []);
    shell.arrange();
    const scope: SetScope = {
      store,
      t,
      notices,
      signal,
      page,
      site,
      layout: page ? 'page' : shell.frame.classList.contains('fitted') && 'fill',
      emit: (name, detail) => emit(this, name, detail),
      ending: this.ending,
    };
    const paper = box('paper');
    const showPaper = () => fill(paper, ...(theme.printing ? worksheet(t, store.state) : []));
    theme.addEventListener('paper', showPaper, { signal });
    showPaper();
    shell.show(() => [paper, player(scope), siteLink(scope)]);
  }
}
