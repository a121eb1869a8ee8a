import { LatestRun } from '../../elements/kit/element/latest-run.ts';
import { box, button, fill, h, type Child } from '../../elements/kit/ui/dom.ts';
import { callWith } from '../../engine/client.ts';
import type { Call } from '../../engine/operations.ts';
import type { Case } from '../../judge/case.ts';
import { problemOf } from '../../judge/problems.ts';
import { message } from '../../messages/index.ts';
import { elementFor } from '../elements.ts';
import { t } from '../language.ts';
import type { Surroundings } from './surroundings.ts';

export interface Exhibit {
  /** In the page's present language. */
  words(): Child[];
  details?(call: Call): Promise<Child[]>;
  item?: Case | undefined;
  output?: Uint8Array | undefined;
}

/** A verdict, with its case on a board. The case is no work of the reader's, and is never stored. */
export class CasePane {
  readonly element = h('section', { class: 'test-case stack' });
  readonly #around: Surroundings;
  readonly #opening: LatestRun;
  exhibit: Exhibit | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#opening = new LatestRun(message('tests.opening'), around.notices);
  }

  async show(exhibit: Exhibit | undefined): Promise<void> {
    const { element } = this;
    this.exhibit = exhibit;
    this.#opening.forget();
    element.setAttribute('aria-label', t('tests.case'));
    if (!exhibit) return fill(element, h('p', { class: 'muted' }, t('tests.noCase')));
    const { item, output } = exhibit;
    fill(element, box('stack tight', ...exhibit.words()));
    if (!item) return;
    await this.#opening.run(async ({ signal }) => {
      const call = callWith({ signal });
      const details = (await exhibit.details?.(call)) ?? [];
      const made = await problemOf(item).stateOf(call, t, item, output);
      signal.throwIfAborted();
      // The words above tell the verdict.
      const state = { ...made, note: '', noteAbout: undefined };
      const board = elementFor(item.puzzle, { readonly: true, controls: 'none' });
      board.load(state);
      const explore = button(t('tests.explore'), () => this.#around.explore?.(state));
      element.append(box('stack', ...details), board, box('row', explore));
    });
  }

  /** On a phone it is below the editor. */
  bringIntoSight(): void {
    if (this.element.offsetLeft === 0) this.element.scrollIntoView({ block: 'start' });
  }
}
