import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, disclosure, type Child } from '../../kit/ui/dom.ts';
import { openForDrafts } from '../../kit/ui/drafts.ts';
import { lesson } from '../lesson/lesson.ts';
import { puzzlePanel } from '../puzzles/new-puzzles.ts';
import { Viewer } from '../viewer/viewer.ts';
import { countPanel } from './count-panel.ts';
import { exportPanel, type ExportForm } from './export-panel.ts';
import { goToPanel } from './go-to-panel.ts';
import { kPanel } from './k-panel.ts';
import { loopPlayer, type Player } from './player.ts';
import { plotPanel, type Plot } from './plot.ts';
import { rulePanel } from './rule-panel.ts';
import { seedPanel, sizeAndPaste } from './seed-panel.ts';

/** The places where the page adds to the explorer. */
export interface ExplorerAdditions {
  /** Play and Learn hold the random puzzles and the lesson. */
  hasViews?: boolean;
  /** At the foot of the rule picker. */
  rule?: (spellings: HTMLElement) => Child;
  /** More formats for Export, and their controls. */
  export?: (form: ExportForm, viewer: Viewer) => Child;
  /** Beside the plot. */
  plot?: (plot: Plot, details: HTMLDetailsElement) => Child;
  /** Under the seed. */
  seed?: Child;
}

/** The picture, the count, K and the seed. Everything else unfolds on demand. */
export function explorer(scope: Scope<XorLifeState>, more: ExplorerAdditions = {}) {
  const { t } = scope;
  const viewer = new Viewer(scope);
  const count = countPanel(scope, () => !!loop?.isPlaying());
  const works = [count.counting, viewer.drawing];
  const loop: Player | undefined = scope.play ? loopPlayer(scope, viewer, works) : undefined;
  const editable = !scope.readonly;
  const hasK = editable && (scope.controls || scope.kControl);
  const k = hasK && kPanel(scope, works, loop);
  if (loop && !k) count.heading.append(loop.element);
  if (!scope.controls) return box('', viewer.viewport.element, count.element, k);

  const section = (title: string, drafts: string[], build: Parameters<typeof disclosure>[1]) =>
    openForDrafts(scope, drafts, disclosure(title, build));
  const tools = [
    editable && section(t('explorer.pasteOrResize'), ['paste', 'size'], () => sizeAndPaste(scope)),
    editable && section(t('explorer.rule'), ['rule'], () => rulePanel(scope, more.rule)),
    section(t('explorer.goTo'), ['goTo'], (details) => goToPanel(scope, viewer, details)),
    editable && disclosure(t('explorer.puzzles'), () => puzzlePanel(scope, !more.hasViews)),
    section(t('export.title'), ['export'], () => exportPanel(scope, viewer, more.export)),
  ];
  const plotName = t(more.plot ? 'explorer.plotAndFormula' : 'explorer.plot');
  const plot = section(plotName, ['plot'], (details) => {
    const panel = plotPanel(scope, details);
    return [box('plot-row', panel.element, more.plot?.(panel, details))];
  });
  const stage = box(
    'split explorer',
    viewer.viewport.element,
    box('side', count.element, k, seedPanel(scope, more.seed), ...(scope.page ? tools : [])),
  );
  // A guest keeps its height small.
  const beneath = [
    !more.hasViews && disclosure(t('diagram.how'), (details) => lesson(scope, details)),
    scope.page ? plot : disclosure(t('explorer.more'), () => [box('more', ...tools, plot)]),
  ];
  return box('', stage, box('wide', ...beneath));
}
