import { MODELS } from '../../../model/puzzles.ts';
import type { PuzzleState } from '../../../model/state.ts';
import type { LatestRun } from '../element/latest-run.ts';
import type { Scope } from '../element/scope.ts';
import { button, fill, h } from './dom.ts';
import { draftsIn } from './drafts.ts';

/**
 * Dims a `result` that does not answer the question on screen, and gives the mark that says so. That
 * is so when its `work` failed or was cancelled, and the mark offers to `redo` it. It is also so
 * while one of the question's `fields` holds a draft, and the mark offers to drop that.
 * The mark floats in the middle of its positioned parent.
 */
export function staleMark<State extends PuzzleState>(
  scope: Scope<State>,
  work: LatestRun,
  result: Element,
  redo: { label: string; act: () => unknown },
  fields = MODELS[scope.store.state.puzzle].typedParts,
): HTMLElement {
  const { store, t } = scope;
  const mark = h('div', { class: 'stale-mark' });
  const again = button(redo.label, redo.act);
  const discard = button(t('kit.discardDraft'), () => {
    for (const name of draftsIn(scope, fields)) store.draft(name);
  });
  let isStopped = false;
  /** Stays so while the work is tried again. */
  let isOld = false;
  const show = () => {
    const isDrafted = draftsIn(scope, fields).length > 0;
    const offer = isDrafted ? discard : isStopped ? again : undefined;
    mark.hidden = !offer;
    if (offer && !offer.parentNode) fill(mark, t('kit.stale'), offer);
    result.classList.toggle('stale', isOld || isDrafted);
  };
  work.listen((phase) => {
    isStopped = phase === 'stopped';
    if (phase !== 'started') isOld = isStopped;
    show();
  });
  store.listen(show, scope.signal);
  show();
  return mark;
}
