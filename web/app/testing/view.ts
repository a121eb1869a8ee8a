import { box, fill } from '../../elements/kit/ui/dom.ts';
import { Notices } from '../../elements/kit/ui/notices.ts';
import type { Translator } from '../../messages/index.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import { t } from '../language.ts';
import { loaded } from '../loading.ts';
import type { Database } from '../saving/database.ts';
import type { Source } from './drops.ts';
import type { TestingPanel } from './panel.ts';

/** The Test view's place in the page. What fills it is loaded when it is first needed. */
export class TestView {
  readonly notices = new Notices(
    () => t,
    () => undefined,
  );
  readonly #content = box('content');
  readonly element = box('test-view', this.#content, this.notices.element);
  /** Opens a test's case as work. */
  explore?: (state: PuzzleState) => void;
  readonly #puzzle: Puzzle;
  readonly #database: Database;
  #panel: Promise<TestingPanel> | undefined;
  #language: Translator | undefined;

  constructor(puzzle: Puzzle, database: Database) {
    this.#puzzle = puzzle;
    this.#database = database;
  }

  /** Builds the view, or builds it again if the language has changed. */
  show(): void {
    if (this.#language === t) return;
    this.#language = t;
    this.notices.render();
    this.#use((panel) => fill(this.#content, panel.build()));
  }

  take(sources: Source[]): void {
    this.#use((panel) => panel.take(sources));
  }

  #use(act: (panel: TestingPanel) => unknown): void {
    this.#panel ??= loaded(import('./panel.ts')).then(
      (part) => new part.TestingPanel(this.#puzzle, this.#database, this),
    );
    this.#panel.then(act, (error: unknown) => this.notices.fail(error));
  }
}
