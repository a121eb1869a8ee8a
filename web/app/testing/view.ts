import { box, fill } from '../../elements/kit/ui/dom.ts';
import { Notices } from '../../elements/kit/ui/notices.ts';
import type { Translator } from '../../messages/index.ts';
import type { Puzzle } from '../../model/state.ts';
import { t } from '../language.ts';
import { loaded } from '../loading.ts';
import type { Database } from '../saving/database.ts';
import type { TestingPanel } from './panel.ts';
import type { Surroundings } from './surroundings.ts';

/** The Test view's place in the page. What fills it is loaded when it is first needed. */
export class TestView implements Surroundings {
  readonly notices = new Notices(
    () => t,
    () => undefined,
  );
  readonly #content = box('content');
  readonly element = box('test-view', this.#content, this.notices.element);
  readonly puzzle: Puzzle;
  readonly database: Database | undefined;
  explore: Surroundings['explore'];
  passOn: Surroundings['passOn'];
  #panel: Promise<TestingPanel> | undefined;
  #language: Translator | undefined;

  constructor(puzzle: Puzzle, database?: Database) {
    this.puzzle = puzzle;
    this.database = database;
  }

  /** Builds the view, or builds it again if the language has changed. */
  show(): void {
    if (this.#language === t) return;
    this.#language = t;
    this.notices.render();
    this.use((panel) => fill(this.#content, panel.build()));
  }

  /** When the panel is there, with the source that was kept. */
  use(act: (panel: TestingPanel) => unknown): void {
    this.#panel ??= loaded(import('./panel.ts')).then(async (part) => {
      const panel = new part.TestingPanel(this);
      await panel.work.restored;
      return panel;
    });
    this.#panel.then(act).catch((error: unknown) => this.notices.fail(error));
  }
}
