import type { Extension } from '../elements/kit/element/scope.ts';
import { h } from '../elements/kit/ui/dom.ts';
import { MODELS, PUZZLES } from '../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';
import { ADDITIONS } from './additions.ts';
import { elementFor, type PuzzleElement } from './elements.ts';
import { t } from './language.ts';

interface Tab {
  button: HTMLButtonElement;
  panel: HTMLElement;
  element: PuzzleElement;
}

/** Both puzzles, one in sight. Fires `switch` when that changes. */
export class Tabs extends EventTarget {
  readonly list = h('div', { class: 'tabs', role: 'tablist' });
  readonly panels = h('main');
  readonly #tabs = new Map(PUZZLES.map((puzzle) => [puzzle, this.#add(puzzle)]));
  #shown: Puzzle | undefined;

  get shown(): Puzzle {
    return this.#shown ?? PUZZLES[0];
  }

  element(puzzle = this.shown): PuzzleElement {
    return this.#tabs.get(puzzle)!.element;
  }

  /** The state in sight, once its element has started. */
  async state(): Promise<PuzzleState | undefined> {
    const element = this.element();
    if (!element.current) await element.link().catch(() => undefined);
    return element.current;
  }

  /** In the page's present language. */
  showNames(): void {
    this.list.setAttribute('aria-label', t('page.puzzle'));
  }

  show(shown: Puzzle): void {
    if (shown === this.#shown) return;
    this.#shown = shown;
    for (const [puzzle, { button, panel }] of this.#tabs) {
      panel.hidden = puzzle !== shown;
      button.tabIndex = panel.hidden ? -1 : 0;
      button.setAttribute('aria-selected', String(!panel.hidden));
    }
    this.dispatchEvent(new Event('switch'));
  }

  #add(puzzle: Puzzle): Tab {
    const element = elementFor(puzzle, { layout: 'page' });
    element.extend(ADDITIONS[puzzle] as Extension<PuzzleState>);
    const [id, name] = [`${puzzle}-panel`, MODELS[puzzle].name];
    const panel = h('div', { id, role: 'tabpanel', 'aria-label': name, hidden: true }, element);
    const button = h('button', { type: 'button', role: 'tab', 'aria-controls': id }, name);
    button.onclick = () => this.show(puzzle);
    button.onkeydown = ({ key, altKey }) => {
      if (altKey || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return;
      const step = key === 'ArrowLeft' ? -1 : 1;
      const next = PUZZLES.at((PUZZLES.indexOf(puzzle) + step) % PUZZLES.length)!;
      this.show(next);
      this.#tabs.get(next)!.button.focus();
    };
    this.list.append(button);
    this.panels.append(panel);
    return { button, panel, element };
  }
}
