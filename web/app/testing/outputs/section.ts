import { LatestRun } from '../../../elements/kit/element/latest-run.ts';
import { box, button, disclosure, fill, h } from '../../../elements/kit/ui/dom.ts';
import { OddgridError } from '../../../engine/error.ts';
import { MAX_OUTPUT_BYTES } from '../../../judge/runner.ts';
import type { NamedTest } from '../../../judge/test-set.ts';
import { message } from '../../../messages/index.ts';
import { MODELS } from '../../../model/puzzles.ts';
import { t } from '../../language.ts';
import type { CasePane, Exhibit } from '../case-pane.ts';
import type { Dropped } from '../drops.ts';
import type { Surroundings } from '../surroundings.ts';
import { downloadControls } from './download.ts';
import { filesIn } from './given.ts';
import { Marking } from './marking.ts';
import { UnclearName, type Places } from './matching.ts';
import { detailsOf, headOf, summaryOf, verdictsOf } from './verdicts.ts';

function pickFiles(kind: 'multiple' | 'webkitdirectory', use: (files: File[]) => unknown): void {
  const input = h('input', { type: 'file', [kind]: true });
  input.onchange = () => input.files?.length && use([...input.files]);
  input.click();
}

/** For a program that runs elsewhere: the set as a zip, and a verdict for each output that comes back. */
export class OutputsSection {
  readonly #marking: Marking;
  readonly #around: Surroundings;
  readonly #pane: CasePane;
  readonly #packing: LatestRun;
  readonly #judging: LatestRun;
  readonly #restored: Promise<void>;
  readonly #summary = h('div', { class: 'stack tight', role: 'status', hidden: true });
  readonly #verdicts = box('stack');
  #element: HTMLDetailsElement | undefined;
  #shown: (Exhibit & { test: NamedTest }) | undefined;

  constructor(around: Surroundings, pane: CasePane) {
    this.#marking = new Marking(around.puzzle);
    this.#around = around;
    this.#pane = pane;
    this.#packing = new LatestRun(message('tests.packing'), around.notices);
    this.#judging = new LatestRun(message('tests.judging'), around.notices);
    this.#restored = this.#judging.run(async (options) => {
      await this.#marking.restore((await around.database?.outputs(around.puzzle)) ?? [], options);
      this.#showMarks();
      if (!pane.exhibit) this.#showFailure();
    });
  }

  /** In the page's present language. */
  build(): HTMLElement {
    const wasOpen = !!this.#element?.open;
    this.#element = disclosure(t('tests.section'), () => [
      this.#steps(),
      this.#summary,
      this.#verdicts,
    ]);
    this.#element.open = wasOpen;
    this.#showMarks();
    return this.#element;
  }

  async take(dropped: Dropped[], places: Places = new Map()): Promise<void> {
    await this.#restored;
    await this.#judging.run(async (options) => {
      try {
        const owner = await this.#marking.take(
          await filesIn(dropped, options.signal),
          places,
          options,
        );
        if (owner && this.#around.passOn) return void this.#around.passOn(owner, dropped);
        if (owner)
          throw new OddgridError(
            'bad-argument',
            message('tests.otherPuzzle', { name: MODELS[owner].name }),
          );
      } catch (error) {
        if (!(error instanceof UnclearName)) throw error;
        return this.#ask(error, (place) => this.take(dropped, places.set(error.form, place)));
      }
      this.#showMarks();
      this.#showFailure();
      this.#reveal();
      await this.#save();
    });
  }

  #steps(): HTMLElement {
    const marking = this.#marking;
    const take = (files: File[]) => this.take(files);
    const step = (words: string, ...controls: HTMLElement[]) =>
      h(
        'li',
        {},
        box('stack tight', h('p', {}, words), controls.length > 0 && box('row', ...controls)),
      );
    return h(
      'ol',
      { class: 'stack' },
      step(
        t('tests.stepDownload', { total: marking.tests.length }),
        ...downloadControls(marking.puzzle, this.#packing),
      ),
      step(t('tests.stepRun')),
      step(
        t('tests.drop'),
        button(t('tests.pickFiles'), () => pickFiles('multiple', take)),
        button(t('tests.pickFolder'), () => pickFiles('webkitdirectory', take)),
      ),
    );
  }

  #ask({ path, readings }: UnclearName, answer: (place: number) => unknown): void {
    const choices = readings.map(({ place, test }) =>
      button(t('tests.test', { test: test.name }), () => answer(place)),
    );
    fill(
      this.#summary,
      h('strong', {}, t('tests.whichTest', { name: path })),
      box('row', ...choices),
    );
    this.#summary.hidden = false;
    this.#reveal();
  }

  #reveal(): void {
    this.#element!.open = true;
    // Its content is built in a later task.
    requestAnimationFrame(() => this.#summary.scrollIntoView({ block: 'center' }));
  }

  async #save(): Promise<void> {
    const { puzzle, outputs } = this.#marking;
    const isSaved = await this.#around.database?.putOutputs(puzzle, outputs);
    if (isSaved === false && outputs.length) this.#around.notices.say(message('tests.notKept'));
  }

  #showMarks(): void {
    const marking = this.#marking;
    const { marks } = marking;
    const forget = button(t('tests.forget'), () => {
      marks.clear();
      this.#element!.querySelector('summary')!.focus();
      this.#showMarks();
      this.#showCase(undefined);
      void this.#save();
    });
    const choose = (test: NamedTest) => {
      this.#showCase(test);
      this.#pane.bringIntoSight();
    };
    this.#summary.hidden = this.#verdicts.hidden = !marks.size;
    fill(this.#summary, ...(marks.size ? summaryOf(t, marking) : []));
    fill(
      this.#verdicts,
      ...(marks.size ? [...verdictsOf(t, marking, choose), box('row', forget)] : []),
    );
    if (marks.size && this.#element) this.#element.open = true;
  }

  /** The case that is open follows its latest output. */
  #showFailure(): void {
    const { marks, tests } = this.#marking;
    const fails = (test: NamedTest) => (marks.get(test)?.outcome ?? 'accepted') !== 'accepted';
    if (marks.size) this.#showCase(this.#shown?.test ?? tests.find(fails));
  }

  #showCase(test: NamedTest | undefined): void {
    const marking = this.#marking;
    const isOurs = this.#pane.exhibit === this.#shown;
    for (const each of this.#verdicts.querySelectorAll<HTMLElement>('[data-test]')) {
      each.setAttribute('aria-current', String(each.dataset.test === test?.name));
    }
    this.#shown = test && {
      test,
      item: test.item,
      output: marking.marks.get(test)?.output.slice(0, MAX_OUTPUT_BYTES),
      words: () => [h('h3', {}, headOf(t, marking, test)), ...detailsOf(t, marking, test)],
    };
    if (test || isOurs) void this.#pane.show(this.#shown);
  }
}
