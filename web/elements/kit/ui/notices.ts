import type { Message, Translator } from '../../../messages/index.ts';
import { box, button, fill, h, iconButton } from './dom.ts';

const STATUS_MS = 8000;

/** A `Message` is said again when the language changes. */
type Words = string | Message;

export interface Offer {
  label: Words;
  act: () => unknown;
}

interface Notice {
  text: (t: Translator) => string;
  isError: boolean;
  offer?: Offer | undefined;
  /** The work that it is about, which may withdraw it. */
  source?: object | undefined;
}

const said = (t: Translator, words: Words) => (typeof words === 'string' ? words : t(words));

function newParts() {
  const spoken = h('div', { class: 'spoken', role: 'status' });
  const shown = h('div', { 'aria-live': 'polite' });
  const work = box('');
  return { spoken, shown, work, all: box('notices', spoken, work, shown) };
}

/** Messages for the reader: seen, spoken by screen readers, or both. */
export class Notices {
  #parts: ReturnType<typeof newParts> | undefined;
  readonly #translator: () => Translator;
  readonly #onError: (error: unknown) => void;
  #notice: Notice | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(translator: () => Translator, onError: (error: unknown) => void) {
    this.#translator = translator;
    this.#onError = onError;
  }

  get #made() {
    return (this.#parts ??= newParts());
  }

  get element(): HTMLElement {
    return this.#made.all;
  }

  get showsError(): boolean {
    return !!this.#notice?.isError;
  }

  /** For screen readers alone: a result that the page already shows. */
  announce(text: string): void {
    this.#made.spoken.textContent = text;
  }

  /** A passing message. One with an offer stays until it is answered. */
  say(words: Words, offer?: Offer): void {
    this.#pass({ text: (t) => said(t, words), isError: false, offer });
  }

  /** Fires `oddgrid-error`, and stays until it is dismissed, replaced or withdrawn. */
  fail(error: unknown, offer?: Offer, source?: object): void {
    this.#show({ text: (t) => t.error(error), isError: true, offer, source });
    this.#onError(error);
  }

  /** Takes back the notice on show, if it came from `source`. */
  withdraw(source: object): void {
    if (this.#notice?.source === source) this.clear();
  }

  /** Takes back an error, whatever raised it. */
  clearError(): void {
    if (this.showsError) this.clear();
  }

  /** Has the notice on show follow the reader to another element. */
  moveTo(other: Notices): void {
    if (this.#notice) other.#pass(this.#notice);
    this.clear();
  }

  clear(): void {
    this.#show(undefined);
  }

  /** A bar with a Cancel button, which is out of sight until it is shown. */
  progressBar(label: Words, source: object, cancel: () => void) {
    const progress = h('progress');
    const row = box('notice');
    const onCancel = () => {
      row.remove();
      this.#pass({ text: (t) => t('kit.cancelled'), isError: false, source });
      cancel();
    };
    return {
      advance: (done: number) => void (progress.value = done),
      remove: () => row.remove(),
      show: () => {
        const t = this.#translator();
        const work = said(t, label);
        progress.setAttribute('aria-label', work);
        const name = h('span', {}, t('kit.working', { work }));
        row.append(name, progress, button(t('kit.cancel'), onCancel));
        this.#made.work.append(row);
      },
    };
  }

  /** Says the notice on show again, in the language of the moment. */
  render(): void {
    if (!this.#notice) return fill(this.#made.shown);
    const { text, isError, offer } = this.#notice;
    const t = this.#translator();
    const accept =
      offer &&
      button(said(t, offer.label), () => {
        this.clear();
        offer.act();
      });
    const dismiss = iconButton(t('kit.dismiss'), 'close', () => this.clear());
    const words = h('span', {}, text(t));
    fill(this.#made.shown, box(isError ? 'notice error' : 'notice', words, accept, dismiss));
  }

  #pass(notice: Notice): void {
    this.#show(notice);
    if (!notice.offer && !notice.isError) this.#timer = setTimeout(() => this.clear(), STATUS_MS);
  }

  #show(notice: Notice | undefined): void {
    clearTimeout(this.#timer);
    this.#notice = notice;
    this.render();
  }
}
