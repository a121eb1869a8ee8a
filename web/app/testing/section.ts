import type { Scope } from '../../elements/kit/element/scope.ts';
import { disclosure } from '../../elements/kit/ui/dom.ts';
import type { PuzzleState } from '../../model/state.ts';
import { whenLoaded } from '../loading.ts';
import { isBatch, sourcesIn, type Source } from './drops.ts';

/** "Test your solution". It opens by itself when outputs are dropped anywhere on the page. */
export function testingSection<State extends PuzzleState>(scope: Scope<State>) {
  const { t, signal } = scope;
  /** Until the panel has loaded, it keeps the drop for it. */
  let dropped: Source[] | undefined;
  let take = (sources: Source[]): unknown => (dropped = sources);
  const details = disclosure(t('tests.panel'), () => [
    whenLoaded(scope, import('./panel.ts'), (part) => {
      const panel = part.testingPanel(scope);
      take = panel.take;
      if (dropped) take(dropped);
      return panel.content;
    }),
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
    details.open = true;
    take(sources);
  };
  addEventListener('drop', catchOutputs, { capture: true, signal });
  return details;
}
