import { box, fill } from '../../elements/kit/ui/dom.ts';
import { Notices } from '../../elements/kit/ui/notices.ts';
import { t } from '../language.ts';
import { loaded } from '../loading.ts';
import type { SetPlace } from '../routes.ts';
import type { Database } from '../saving/database.ts';
import type { Screen } from './screen.ts';

/**
 * The place in the page for a set that is made or played. What fills it is loaded when it is first
 * needed. It fires `move` when the set's address changes.
 */
export class SetView extends EventTarget {
  readonly notices = new Notices(
    () => t,
    () => undefined,
  );
  readonly #content = box('content');
  readonly element = box('set-view', this.#content, this.notices.element);
  readonly #database: Database;
  #screen: Screen | undefined;
  #life: AbortController | undefined;

  constructor(database: Database) {
    super();
    this.#database = database;
  }

  /** Undefined while another view is in sight. */
  get screen(): Screen | undefined {
    return this.#screen;
  }

  /** Fetches or makes the set at a place. Gives the step that opens it, and says where that is. */
  async preparing(place: SetPlace): Promise<() => SetPlace> {
    const { screenAt } = await loaded(import('./screens.ts'));
    const build = await screenAt(this.#database, place);
    return () => {
      this.leave();
      const { signal } = (this.#life = new AbortController());
      const moved = () => this.dispatchEvent(new Event('move'));
      this.#screen = build({ database: this.#database, notices: this.notices, signal, moved });
      this.show();
      return this.#screen.place;
    };
  }

  /** Builds the screen in the page's present language. */
  show(): void {
    this.notices.render();
    fill(this.#content, this.#screen?.build());
  }

  leave(): void {
    if (!this.#screen) return;
    this.#life!.abort();
    this.#screen = undefined;
    this.notices.clear();
    this.show();
  }
}
