import type { Extension, View } from '../elements/kit/element/scope.ts';
import { disclosure } from '../elements/kit/ui/dom.ts';
import { workbench } from '../elements/mines/workbench.ts';
import { explorer } from '../elements/xorlife/explorer/explorer.ts';
import type { MinesState, PuzzleState, XorLifeState } from '../model/state.ts';
import formulaStyles from './formula/formula.css?inline';
import { whenLoaded } from './loading.ts';
import { testingSection } from './testing/section.ts';
import testingStyles from './testing/testing.css?inline';

// All that the page adds to its two elements. Each part is loaded when its section is opened.

const pageExplorer: View<XorLifeState> = (scope) =>
  explorer(scope, {
    rule: (spellings) =>
      whenLoaded(scope, import('./formula/rule-facts.ts'), (part) =>
        part.ruleFacts(scope, spellings),
      ),
    export: (form, viewer) =>
      whenLoaded(scope, import('./export/xorlife.ts'), (part) => [
        part.xorLifePictures(scope, form, viewer),
      ]),
    plot: (plot, details) =>
      whenLoaded(scope, import('./formula/formula-panel.ts'), (part) => [
        part.formulaPanel(scope, plot, details),
      ]),
    tools: testingSection(scope),
  });

const pageWorkbench: View<MinesState> = (scope) =>
  workbench(scope, (shown) => [
    disclosure(scope.t('export.title'), () => [
      whenLoaded(scope, import('./export/mines.ts'), (part) => part.minesPictures(scope, shown)),
    ]),
    testingSection(scope),
  ]);

export const ADDITIONS = {
  xorlife: { views: { explore: pageExplorer }, styles: formulaStyles + testingStyles },
  mines: { views: { workbench: pageWorkbench }, styles: testingStyles },
} satisfies { [State in PuzzleState as State['puzzle']]: Extension<State> };
