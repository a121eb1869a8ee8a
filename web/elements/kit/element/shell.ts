import { nextTask } from '../../../engine/next-task.ts';
import type { Translator } from '../../../messages/index.ts';
import { Theme } from '../canvas/theme.ts';
import { box, fill, h, type Child } from '../ui/dom.ts';
import { Notices } from '../ui/notices.ts';
import { translatorAt } from './language.ts';
import { holdsArticle, mayBeUnclosed, staticPictureIn } from './source.ts';
import { setStyles } from './styles.ts';

/** An element's shadow tree: the frame around its view, and the static picture that it replaces. */
export class Shell {
  readonly frame = h('div', { class: 'frame waiting', part: 'frame', tabindex: -1 });
  readonly notices: Notices;
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #content = box('content');
  /** Shows the static picture, or the article that an unclosed tag has taken in. */
  readonly #children = h('slot', { hidden: true });
  /** Comes before what an unclosed tag has taken in, when that can't be read as a grid. */
  readonly #advice = h('p', { class: 'advice', hidden: true });
  #viewStyles: string | undefined;
  #theme: Theme | undefined;
  #t: Translator | undefined;
  /** The reader opened a section, which needs more room than the static picture took. */
  #outgrown = false;

  constructor(host: HTMLElement, onError: (error: unknown) => void) {
    this.#host = host;
    this.notices = new Notices(() => translatorAt(host), onError);
    this.#root = host.attachShadow({ mode: 'open' });
    this.restyle();
    this.#root.append(this.frame, this.#children);
    this.frame.append(this.#content);
  }

  get theme(): Theme {
    return (this.#theme ??= new Theme(this.#host, this.#root, this.frame));
  }

  /** Sets what is printed in place of a view that is not ready. */
  labelForPrint(): void {
    const t = translatorAt(this.#host);
    this.#content.lang = t.language;
    this.#content.dataset.unready = t('kit.unready');
  }

  /** Makes a placeholder into a frame that can hold a view, and follows the host until `signal`. */
  activate(styles: string, signal: AbortSignal): void {
    if (this.#viewStyles !== styles) {
      this.#viewStyles = styles;
      this.restyle();
    }
    this.arrange();
    this.followLanguage();
    this.#content.after(this.notices.element, this.#advice);
    this.theme.follow(signal);
    const outgrow = () => {
      this.#outgrown = true;
      this.arrange();
    };
    this.frame.addEventListener('toggle', outgrow, { capture: true, signal });
  }

  /** Takes up the language around the element, and says whether it is another than before. */
  followLanguage(): boolean {
    const t = translatorAt(this.#host);
    if (t === this.#t) return false;
    this.#t = t;
    // The frame's `all: initial` also resets the language that fonts are chosen by.
    this.frame.lang = this.notices.element.lang = t.language;
    fill(this.#advice, t('kit.unclosed', { tag: this.#host.localName }));
    this.frame.dataset.drop = t('kit.drop');
    this.labelForPrint();
    this.notices.render();
    return true;
  }

  /** Chooses between the view's own height, and fitting it to a static picture or a given box. */
  arrange(): void {
    const host = this.#host;
    const { classList } = this.frame;
    this.#advice.hidden = !(
      classList.contains('failed') &&
      mayBeUnclosed(host) &&
      host.textContent.trim()
    );
    const article = holdsArticle(host) || !this.#advice.hidden;
    const pictured = !article && !this.#outgrown && !!staticPictureIn(host);
    this.#children.hidden = !article && !pictured;
    classList.toggle('pictured', pictured);
    classList.toggle('followed', article);
    const fitted = pictured || (!article && host.getAttribute('layout') === 'fill');
    if (fitted === classList.contains('fitted')) return;
    classList.toggle('fitted', fitted);
    this.restyle();
  }

  /** A move to another document takes all style sheets away. */
  restyle(): void {
    setStyles(this.#root, this.#viewStyles, this.frame.classList.contains('fitted'));
  }

  /** Replaces the view. The keyboard's focus stays inside. */
  show(build: () => Child[]): void {
    const hadFocus = this.#content.contains(this.#root.activeElement);
    if (this.frame.classList.contains('waiting')) void this.#revealSoon();
    else this.#enter('');
    fill(this.#content, ...build());
    if (!hadFocus) return;
    (this.#content.querySelector<HTMLElement>('.editable, input') ?? this.frame).focus();
  }

  /** With no view, the frame holds only its error. */
  showFailure(): void {
    this.#enter('failed');
  }

  clear(): void {
    fill(this.#content);
    if (!this.frame.classList.contains('failed')) this.frame.classList.add('waiting');
  }

  /** Building a first view, laying it out and painting it are a task each, so that none is long. */
  async #revealSoon(): Promise<void> {
    await nextTask();
    this.reveal();
    this.frame.getBoundingClientRect();
  }

  /** Shows a view that is built and still hidden. */
  reveal(): void {
    if (this.frame.classList.contains('waiting') && this.#content.hasChildNodes()) this.#enter('');
  }

  #enter(phase: '' | 'failed'): void {
    this.theme.refresh();
    this.frame.classList.remove('waiting');
    this.frame.classList.toggle('failed', phase === 'failed');
    this.arrange();
  }
}
