import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, fill, h } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { callWith } from '../../engine/client.ts';
import { problemOf } from '../../judge/problems.ts';
import type { NamedTest } from '../../judge/test-set.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import type { Source } from './drops.ts';
import { Marking } from './marking.ts';
import { summaryOf, verdictsOf } from './verdicts.ts';

function pickFiles(kind: 'multiple' | 'webkitdirectory', use: (files: File[]) => unknown): void {
  const input = h('input', { type: 'file', [kind]: true });
  input.onchange = () => input.files?.length && use([...input.files]);
  input.click();
}

const markings = new Map<Puzzle, Marking>();

/** The set as a zip, and a verdict for each output that comes back. */
export function testingPanel<State extends PuzzleState>(scope: Scope<State>) {
  const { t, store } = scope;
  const { puzzle } = store.state;
  const marking = markings.get(puzzle) ?? new Marking(puzzle);
  markings.set(puzzle, marking);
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
      const state = await problemOf(test.item).stateOf(
        callWith({ signal: options.signal }),
        t,
        test.item,
        output,
      );
      options.signal.throwIfAborted();
      store.replace({ ...state, title: t('tests.title', { test: test.name }) } as State);
      // The board is at the top of the page, and on a phone far above this panel.
      scrollTo({ top: 0 });
    });

  const forget = () => {
    marking.marks.clear();
    showMarks();
    downloader.focus();
  };

  function showMarks(): void {
    summary.hidden = verdicts.hidden = !marking.marks.size;
    if (verdicts.hidden) return [summary, verdicts].forEach((each) => fill(each));
    fill(summary, ...summaryOf(t, marking));
    fill(verdicts, ...verdictsOf(t, marking, open), box('row', button(t('tests.forget'), forget)));
  }

  const take = (sources: Source[]) =>
    judging.run(async (options) => {
      await marking.take(sources, options);
      showMarks();
      verdicts.scrollIntoView({ block: 'nearest' });
      summary.scrollIntoView({ block: 'nearest' });
    });

  const downloader = button(t('tests.download'), save, { icon: 'download' });
  const content = [
    h('p', { class: 'small muted' }, t('tests.how', { total: marking.tests.length })),
    downloader,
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
  ];

  showMarks();
  return { content, take };
}
