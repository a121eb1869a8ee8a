import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, disclosure, type Child } from '../../kit/ui/dom.ts';
import { lesson } from '../lesson/lesson.ts';
import { puzzlePanel } from '../puzzles/new-puzzles.ts';
import { Viewer } from '../viewer/viewer.ts';
import { countPanel } from './count-panel.ts';
import { exportPanel, type ExportForm } from './export-panel.ts';
import { goToPanel } from './go-to-panel.ts';
import { kPanel } from './k-panel.ts';
import { plotPanel, type Plot } from './plot.ts';
import { rulePanel } from './rule-panel.ts';
import { seedPanel, sizeAndPaste } from './seed-panel.ts';

/** The places where the page adds to the explorer. */
export interface ExplorerAdditions {
  /** At the foot of the rule picker. */
  rule?: (spellings: HTMLElement) => Child;
  /** More formats for Export, and their controls. */
  export?: (form: ExportForm, viewer: Viewer) => Child;
  /** Beside the plot. */
  plot?: (plot: Plot, details: HTMLDetailsElement) => Child;
  /** Under the other tools. */
  tools?: Child;
}

/** The picture, the count, K and the seed. Everything else unfolds on demand. */
export function explorer(scope: Scope<XorLifeState>, more: ExplorerAdditions = {}) {
  const { t } = scope;
  const viewer = new Viewer(scope);
  const count = countPanel(scope);
  const editable = !scope.readonly;
  const hasK = editable && (scope.controls || scope.kControl);
  const k = hasK && kPanel(scope, [count.counting, viewer.drawing]);
  if (!scope.controls) return box('', viewer.viewport.element, count.element, k);

  const tools = [
    editable && disclosure(t('explorer.pasteOrResize'), () => sizeAndPaste(scope)),
    editable && disclosure(t('explorer.rule'), () => rulePanel(scope, more.rule)),
    disclosure(t('explorer.goTo'), (details) => goToPanel(scope, viewer, details)),
    editable && disclosure(t('explorer.puzzles'), () => puzzlePanel(scope)),
    disclosure(t('export.title'), () => exportPanel(scope, viewer, more.export)),
    more.tools,
  ];
  const plot = disclosure(t(more.plot ? 'explorer.plotAndFormula' : 'explorer.plot'), (details) => {
    const panel = plotPanel(scope, details);
    return [box('plot-row', panel.element, more.plot?.(panel, details))];
  });
  const how = disclosure(t('diagram.how'), (details) => lesson(scope, details));
  const stage = box(
    'split explorer',
    viewer.viewport.element,
    box('side', count.element, k, seedPanel(scope), ...(scope.page ? tools : [])),
  );
  // A guest keeps its height small.
  const rest = scope.page
    ? plot
    : disclosure(t('explorer.more'), () => [box('more', ...tools, plot)]);
  return box('', stage, box('wide', how, rest));
}
