import type { Work } from '../../elements/kit/element/latest-run.ts';
import type { Scope } from '../../elements/kit/element/scope.ts';
import { box } from '../../elements/kit/ui/dom.ts';
import { staleMark } from '../../elements/kit/ui/stale.ts';
import type { XorLifeState } from '../../model/state.ts';

/**
 * Frames a `result` that `work` fills whenever `keys` change, for as long as its section is open.
 * If the work stops short, the result is marked as out of date.
 */
export function liveResult(
  scope: Scope<XorLifeState>,
  details: HTMLDetailsElement,
  keys: (keyof XorLifeState)[],
  result: HTMLElement,
  work: (state: XorLifeState, options: Parameters<Work>[0]) => Promise<unknown>,
): HTMLElement {
  const { store, t } = scope;
  const latest = scope.latestRun(t('formula.working'));
  const run = () => {
    if (details.open) void latest.run((options) => work(store.state, options));
    else latest.forget();
  };
  latest.listen((phase) => result.setAttribute('aria-busy', String(phase === 'started')));
  const mark = staleMark(scope, latest, result, { label: t('formula.again'), act: run }, keys);
  scope.watch(keys, run);
  details.addEventListener('toggle', run);
  return box('markable', result, mark);
}
