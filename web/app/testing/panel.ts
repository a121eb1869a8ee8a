import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, disclosure, fill, h } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { stateOf } from '../../judge/state.ts';
import type { NamedTest } from '../../judge/test-set.ts';
import type { PuzzleState } from '../../links/state.ts';
import { isZip, sourcesIn, type Source } from './given.ts';
import { callUntil, type Marking } from './marking.ts';
import { mayBeOutput } from './outputs.ts';
import { summaryOf, verdictsOf } from './verdicts.ts';

function pickFiles(kind: 'multiple' | 'webkitdirectory', use: (files: File[]) => unknown): void {
  const input = h('input', { type: 'file', [kind]: true });
  input.onchange = () => input.files?.length && use([...input.files]);
  input.click();
}

/** What no puzzle could open: a folder, a zip, or several outputs. */
const isBatch = (sources: Source[]) =>
  sources.some((source) => !(source instanceof File) || isZip(source)) ||
  sources.filter(({ name }) => mayBeOutput(name)).length > 1;

/** "Test your solution": the set as a zip, and a verdict for each output that comes back. */
export function testingPanel<State extends PuzzleState>(scope: Scope<State>, marking: Marking) {
  const { t, store, signal } = scope;
  const packing = scope.latestRun(t('tests.packing'));
  const judging = scope.latestRun(t('tests.judging'));
  const opening = scope.latestRun(t('tests.opening'));
  const summary = h('div', { class: 'stack tight', role: 'status' });
  const verdicts = box('stack');

  const save = () =>
    packing.run(async (options) =>
      download(`${marking.puzzle}-tests.zip`, await marking.zip(t, options)),
    );

  const open = (test: NamedTest) =>
    opening.run(async (options) => {
      const output = marking.marks.get(test)?.output;
      const state = await stateOf(callUntil(options.signal), t, test.item, output);
      options.signal.throwIfAborted();
      store.replace({ ...state, title: t('tests.title', { test: test.name }) } as State);
      // The board is at the top of the page, and on a phone far above this panel.
      scrollTo({ top: 0 });
    });

  const forget = () => {
    marking.marks.clear();
    showMarks();
    details.querySelector('button')!.focus();
  };

  function showMarks(): void {
    summary.hidden = verdicts.hidden = !marking.marks.size;
    if (verdicts.hidden) return [summary, verdicts].forEach((each) => fill(each));
    fill(summary, ...summaryOf(t, marking));
    fill(verdicts, ...verdictsOf(t, marking, open), box('row', button(t('tests.forget'), forget)));
  }

  const take = (sources: Source[]) =>
    judging.run(async (options) => {
      details.open = true;
      await marking.take(sources, options);
      showMarks();
      verdicts.scrollIntoView({ block: 'nearest' });
      summary.scrollIntoView({ block: 'nearest' });
    });

  const details = disclosure(t('tests.panel'), () => [
    h('p', { class: 'small muted' }, t('tests.how', { total: marking.tests.length })),
    button(t('tests.download'), save, { icon: 'download' }),
    box(
      'test-drop stack',
      h('p', { class: 'small muted' }, t('tests.drop')),
      box(
        'row',
        button(t('tests.pickFiles'), () => pickFiles('multiple', take)),
        button(t('tests.pickFolder'), () => pickFiles('webkitdirectory', take)),
      ),
    ),
    summary,
    verdicts,
  ]);

  // Ahead of the element and the page, which would read the first file as a puzzle.
  const catchOutputs = (event: DragEvent) => {
    if (!event.dataTransfer || !details.offsetParent || document.querySelector('dialog[open]'))
      return;
    const sources = sourcesIn(event.dataTransfer);
    const aimed = event.composedPath().includes(details) && sources.length > 0;
    const awaited = details.open && sources.some(({ name }) => /\d\.out$/.test(name));
    if (!aimed && !awaited && !isBatch(sources)) return;
    event.preventDefault();
    void take(sources);
  };
  addEventListener('drop', catchOutputs, { capture: true, signal });
  showMarks();
  return details;
}
