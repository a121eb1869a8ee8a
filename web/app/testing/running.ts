import { box, button, fill, h } from '../../elements/kit/ui/dom.ts';
import { call } from '../../engine/client.ts';
import { PROBLEMS } from '../../judge/problems.ts';
import { KIND_NAMES } from '../../judge/solution.ts';
import { diagnosticsIn } from '../../judge/sources/diagnostics.ts';
import { message, type Message } from '../../messages/index.ts';
import { t } from '../language.ts';
import type { CasePane, Exhibit } from './case-pane.ts';
import { exhibitOf } from './report.ts';
import type { SourceWork } from './source/work.ts';
import type { Surroundings } from './surroundings.ts';
import { trial, type Entry, type Result } from './trial.ts';

export interface VerdictDetail {
  verdict: Exclude<Result['kind'], 'endless'>;
  /** The smallest failing input, as the solution reads it. */
  input?: string;
}

/** Runs the source when asked, and shows how that goes. */
export class Running {
  readonly #around: Surroundings;
  readonly #work: SourceWork;
  readonly #pane: CasePane;
  readonly #staleMark = h('span', { class: 'outdated' });
  #judged: Entry | undefined;
  #running: AbortController | undefined;

  constructor(around: Surroundings, work: SourceWork, pane: CasePane) {
    this.#around = around;
    this.#work = work;
    this.#pane = pane;
    work.addEventListener('run', () => void this.run());
    work.addEventListener('change', () => this.markStale());
  }

  /** A verdict stays in sight while its mistake is mended. */
  markStale(): void {
    const { text, language } = this.#work.source;
    this.#staleMark.hidden = text === this.#judged?.text && language === this.#judged.language;
    fill(this.#staleMark, t('run.stale'));
  }

  /** On the tests, or on one `input`. A second press starts again. */
  async run(input?: string): Promise<void> {
    const { puzzle, notices } = this.#around;
    const [work, pane] = [this.#work, this.#pane];
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const { signal } = running;
    notices.clear();
    const { exhibit, onProgress } = progressOf(() => {
      running.abort();
      void pane.show({ words: () => [h('p', {}, t('kit.cancelled'))] });
    });
    try {
      const own = input === undefined ? undefined : await PROBLEMS[puzzle].caseOf(call, input);
      const { text, language, suspect } = work.source;
      const entry = { puzzle, text, language, suspect, own };
      work.editor.mark([]);
      void pane.show(exhibit);
      pane.bringIntoSight();
      const result = await trial(entry, { signal, onProgress });
      signal.throwIfAborted();
      await this.#show(entry, result);
    } catch (error) {
      if (signal.aborted) return;
      if (pane.exhibit === exhibit) void pane.show(undefined);
      notices.fail(error);
    } finally {
      running.abort();
      void work.showDownload();
    }
  }

  async #show(entry: Entry, result: Result): Promise<void> {
    const { kind, attempt, log = '' } = result;
    const work = this.#work;
    this.#judged = entry;
    this.markStale();
    if (entry.text === work.source.text)
      work.editor.mark(diagnosticsIn(log).filter(({ isError }) => isError));
    this.#around.notices.announce(t(KIND_NAMES[kind]));
    await this.#pane.show(exhibitOf(result, entry.language, this.#staleMark, this.#around));
    if (entry.own) return;
    if (attempt || kind === 'accepted') work.update({ suspect: attempt?.item });

    const detail: VerdictDetail = { verdict: kind === 'endless' ? 'time' : kind };
    if (attempt) detail.input = await PROBLEMS[entry.puzzle].inputOf(call, attempt.item);
    this.#pane.element.dispatchEvent(new CustomEvent('oddgrid-verdict', { detail, bubbles: true }));
  }
}

function progressOf(cancel: () => void) {
  const [words, bar] = [h('p'), h('progress')];
  let step = message('run.preparing');
  const exhibit: Exhibit = {
    words() {
      fill(words, t(step));
      bar.setAttribute('aria-label', t('run.progress'));
      return [box('row run-progress', bar, button(t('kit.cancel'), cancel)), words];
    },
  };
  function onProgress(next: Message, done?: number): void {
    fill(words, t((step = next)));
    if (done === undefined) bar.removeAttribute('value');
    else bar.value = done;
  }
  return { exhibit, onProgress };
}
