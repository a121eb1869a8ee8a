import { box, button, disclosure, h, VERBATIM } from '../../elements/kit/ui/dom.ts';
import { learn } from '../../messages/index.ts';
import { JUDGE } from '../../messages/sections/judge.ts';
import { TESTING } from '../../messages/sections/testing.ts';
import { t } from '../language.ts';
import { CasePane } from './case-pane.ts';
import { isOutputs, type Dropped } from './drops.ts';
import { OutputsSection } from './outputs/section.ts';
import { Running } from './running.ts';
import { SAMPLES } from './source/starters.ts';
import { SourceWork } from './source/work.ts';
import type { Surroundings } from './surroundings.ts';

learn(JUDGE);
learn(TESTING);

/** The Test view: a source beside its verdict, and under it the other ways to test. */
export class TestingPanel {
  readonly work: SourceWork;
  readonly #around: Surroundings;
  readonly #pane: CasePane;
  readonly #running: Running;
  readonly #outputs: OutputsSection;

  constructor(around: Surroundings) {
    this.#around = around;
    this.work = new SourceWork(around);
    this.#pane = new CasePane(around);
    this.#running = new Running(around, this.work, this.#pane);
    this.#outputs = new OutputsSection(around, this.#pane);
  }

  /** In the page's present language. */
  build(): HTMLElement {
    void this.#pane.show(this.#pane.exhibit);
    this.#running.markStale();
    const more = box('test-more', this.#ownInput(), this.#outputs.build());
    return box('testing', this.work.build(), this.#pane.element, more);
  }

  take(dropped: Dropped[]): Promise<void> {
    return isOutputs(dropped)
      ? this.#outputs.take(dropped)
      : this.work.openFile(dropped[0] as File);
  }

  #ownInput(): HTMLElement {
    const { work } = this;
    const section = disclosure(t('run.ownInput'), () => {
      const placeholder = SAMPLES[this.#around.puzzle];
      const field = h('textarea', {
        rows: 5,
        placeholder,
        'aria-label': t('run.yourInput'),
        ...VERBATIM,
      });
      field.value = work.source.input;
      field.oninput = () => work.update({ input: field.value });
      const run = button(t('run.tryInput'), () =>
        this.#running.run(field.value.trim() ? field.value : placeholder),
      );
      return [field, box('row', run)];
    });
    section.open = !!work.source.input;
    return section;
  }
}
