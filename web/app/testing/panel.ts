import { LatestRun } from '../../elements/kit/element/latest-run.ts';
import { box, button, fill, h } from '../../elements/kit/ui/dom.ts';
import type { Notices } from '../../elements/kit/ui/notices.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { callWith } from '../../engine/client.ts';
import { problemOf } from '../../judge/problems.ts';
import type { NamedTest } from '../../judge/test-set.ts';
import { message } from '../../messages/index.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import { elementFor } from '../elements.ts';
import { t } from '../language.ts';
import type { Database } from '../saving/database.ts';
import type { Source } from './drops.ts';
import { Marking } from './marking.ts';
import { detailsOf, headOf, summaryOf, verdictsOf } from './verdicts.ts';

function pickFiles(kind: 'multiple' | 'webkitdirectory', use: (files: File[]) => unknown): void {
  const input = h('input', { type: 'file', [kind]: true });
  input.onchange = () => input.files?.length && use([...input.files]);
  input.click();
}

interface Surroundings {
  notices: Notices;
  explore?: ((state: PuzzleState) => void) | undefined;
}

/** The set as a zip, a verdict for each output that comes back, and one case on a board. */
export class TestingPanel {
  readonly #marking: Marking;
  readonly #database: Database;
  readonly #around: Surroundings;
  readonly #packing: LatestRun;
  readonly #judging: LatestRun;
  readonly #opening: LatestRun;
  readonly #restored: Promise<void>;
  readonly #summary = h('div', { class: 'stack tight', role: 'status' });
  readonly #verdicts = box('stack');
  readonly #case = h('section', { class: 'test-case stack' });
  /** The case is no work of the reader's. It is made from its test and the latest output. */
  #shown: NamedTest | undefined;

  constructor(puzzle: Puzzle, database: Database, around: Surroundings) {
    this.#marking = new Marking(puzzle);
    this.#database = database;
    this.#around = around;
    this.#packing = new LatestRun(message('tests.packing'), around.notices);
    this.#judging = new LatestRun(message('tests.judging'), around.notices);
    this.#opening = new LatestRun(message('tests.opening'), around.notices);
    this.#restored = this.#judging.run(async (options) => {
      await this.#marking.restore(await database.outputs(puzzle), options);
      this.#showMarks();
    });
  }

  /** In the page's present language. */
  build(): HTMLElement {
    const marking = this.#marking;
    const take = (files: File[]) => this.take(files);
    const save = () =>
      this.#packing.run(async (options) =>
        download(`${marking.puzzle}-tests.zip`, await marking.zip(t, options)),
      );
    const step = (words: string, ...controls: HTMLElement[]) =>
      h(
        'li',
        {},
        box('stack tight', h('p', {}, words), controls.length > 0 && box('row', ...controls)),
      );
    const steps = h(
      'ol',
      { class: 'stack' },
      step(
        t('tests.stepDownload', { total: marking.tests.length }),
        button(t('tests.download'), save, { icon: 'download', primary: true }),
      ),
      step(t('tests.stepRun')),
      step(
        t('tests.drop'),
        button(t('tests.pickFiles'), () => pickFiles('multiple', take)),
        button(t('tests.pickFolder'), () => pickFiles('webkitdirectory', take)),
      ),
    );
    this.#showMarks();
    const heading = h('h2', {}, t('tests.panel'));
    return box('testing', box('stack', heading, steps, this.#summary, this.#verdicts), this.#case);
  }

  async take(sources: Source[]): Promise<void> {
    await this.#restored;
    await this.#judging.run(async (options) => {
      await this.#marking.take(sources, options);
      this.#showMarks();
      this.#summary.scrollIntoView({ block: 'nearest' });
      await this.#save();
    });
  }

  async #save(): Promise<void> {
    const { puzzle, outputs } = this.#marking;
    const isSaved = await this.#database.putOutputs(puzzle, outputs);
    if (!isSaved && outputs.length) this.#around.notices.say(message('tests.notKept'));
  }

  #showMarks(): void {
    const marking = this.#marking;
    const { marks, tests } = marking;
    const forget = button(t('tests.forget'), () => {
      marks.clear();
      this.#case.parentElement?.querySelector('button')?.focus();
      this.#showMarks();
      void this.#save();
    });
    const choose = async (test: NamedTest) => {
      await this.#showCase(test);
      // On a phone the board is far below the list.
      this.#case.scrollIntoView({ block: 'nearest' });
    };
    this.#summary.hidden = this.#verdicts.hidden = !marks.size;
    fill(this.#summary, ...(marks.size ? summaryOf(t, marking) : []));
    fill(
      this.#verdicts,
      ...(marks.size ? [...verdictsOf(t, marking, choose), box('row', forget)] : []),
    );
    const fails = (test: NamedTest) => (marks.get(test)?.outcome ?? 'accepted') !== 'accepted';
    void this.#showCase(marks.size ? (this.#shown ?? tests.find(fails)) : undefined);
  }

  async #showCase(test: NamedTest | undefined): Promise<void> {
    const marking = this.#marking;
    this.#shown = test;
    this.#opening.forget();
    for (const each of this.#verdicts.querySelectorAll<HTMLElement>('[data-test]')) {
      each.setAttribute('aria-current', String(each.dataset.test === test?.name));
    }
    this.#case.setAttribute('aria-label', t('tests.case'));
    if (!test) return fill(this.#case, h('p', { class: 'muted' }, t('tests.noCase')));
    const head = h('h3', {}, headOf(t, marking, test));
    const words = box('stack tight', head, ...detailsOf(t, marking, test));
    fill(this.#case, words);
    await this.#opening.run(async ({ signal }) => {
      const output = marking.marks.get(test)?.output;
      const made = await problemOf(test.item).stateOf(callWith({ signal }), t, test.item, output);
      signal.throwIfAborted();
      // The words above tell the verdict.
      const state = { ...made, note: '', noteAbout: undefined };
      const board = elementFor(marking.puzzle, { readonly: true, controls: 'none' });
      board.load(state);
      const explore = button(t('tests.explore'), () => this.#around.explore?.(state));
      fill(this.#case, box('row', words, explore), board);
    });
  }
}
